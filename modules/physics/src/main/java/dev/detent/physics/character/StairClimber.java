package dev.detent.physics.character;

import dev.detent.physics.step.SimulatedBody;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Makes a character's horizontal move. Where a wall stops it, it tries again from the step height. */
final class StairClimber {
    /** How far past a wall the capsule must get for the wall's top to be below it. */
    private static final float FOOTHOLD = 2 * CapsuleMover.SKIN;

    private static final int MAX_PIECES = 64;

    private final Vector3fc up = new Vector3f(0, 1, 0);
    private final Vector3fc down = new Vector3f(0, -1, 0);
    private final CapsuleMover mover;
    private final CharacterSweep sweep;
    private final GroundCheck groundCheck;
    private final float stepHeight;
    private final Vector3f position;
    private final List<WallHit> walls = new ArrayList<>();
    private final List<WallHit> raisedWalls = new ArrayList<>();
    private final Vector3f piece = new Vector3f();
    private final Vector3f start = new Vector3f();
    private final Vector3f blockedAt = new Vector3f();
    private final Vector3f above = new Vector3f();
    private final Vector3f scratch = new Vector3f();

    StairClimber(CapsuleMover mover, CharacterSweep sweep, GroundCheck groundCheck, float stepHeight) {
        this.mover = mover;
        this.sweep = sweep;
        this.groundCheck = groundCheck;
        this.stepHeight = stepHeight;
        position = mover.position;
    }

    /**
     * Moves horizontally, and returns the dynamic body that stayed in the way, if one did.
     *
     * @param depenetration knows the wall that has just pushed the character back. A move that is almost parallel to a
     *     kerb never hits it, so only this reveals the kerb
     */
    @Nullable
    WallHit moveSideways(Vector3fc move, Depenetration depenetration) {
        WallHit grazed = depenetration.grazedWall();
        if (grazed != null && !(move.dot(grazed.normal()) < -1e-4f * move.length())) {
            grazed = null;
        }
        walk(move, grazed);
        if (walls.isEmpty() || groundCheck.ground == null || stepHeight == 0) {
            return finishWalk();
        }
        // Each climb goes up one stair, so a long move is cut into pieces that cannot span several.
        int pieces = (int) Math.max(1, Math.min(Math.ceil(2 * move.length() / mover.radius()), MAX_PIECES));
        move.div(pieces, piece);
        if (pieces > 1) {
            position.set(start);
            walk(piece, grazed);
        }
        WallHit inTheWay =
                climbOrStay(grazed == null ? piece : piece.sub(depenetration.sidewaysPush(), new Vector3f()));
        for (int i = 1; i < pieces && !position.equals(start, 0); i++) {
            walk(piece, null);
            inTheWay = climbOrStay(piece);
        }
        return inTheWay;
    }

    private void walk(Vector3fc move, @Nullable WallHit grazed) {
        start.set(position);
        mover.walk(move, walls);
        if (grazed != null) {
            walls.add(grazed);
        }
    }

    private @Nullable WallHit finishWalk() {
        groundCheck.height += position.y - start.y;
        for (int i = 0; i < walls.size(); i++) {
            if (walls.get(i).isDynamic()) {
                return walls.get(i);
            }
        }
        return null;
    }

    private @Nullable WallHit climbOrStay(Vector3fc move) {
        blockedAt.set(position);
        if (!walls.isEmpty() && climb(move)) {
            return null;
        }
        position.set(blockedAt);
        return finishWalk();
    }

    private boolean climb(Vector3fc move) {
        position.set(start);
        mover.advance(up, stepHeight + CapsuleMover.SKIN);
        mover.walk(move, raisedWalls);
        above.set(position);
        above.sub(blockedAt, scratch).y = 0;
        if (scratch.length() >= FOOTHOLD && scratch.dot(move) > 0 && stepDown(Float.NEGATIVE_INFINITY)) {
            return true;
        }
        // The stair is the first wall that the raised move no longer hit.
        for (int i = 0; i < walls.size(); i++) {
            WallHit wall = walls.get(i);
            if (!wall.facesLikeAnyOf(raisedWalls)) {
                return mountStep(wall, -scratch.dot(wall.normal()));
            }
        }
        return false;
    }

    /**
     * Gets onto a stair that the move only just passes the edge of, as a slow or slanting move does. If the character
     * cannot stand there, it tries further in: by {@link #FOOTHOLD} for an edge, and by more for a bevel.
     */
    private boolean mountStep(WallHit step, float past) {
        float top = step.height() - CapsuleMover.SKIN;
        position.set(above);
        if (past < FOOTHOLD && stepDown(top)) {
            return true;
        }
        float furthest = step.isDynamic() ? FOOTHOLD : Math.max(FOOTHOLD, mover.radius() / 2);
        for (float reach = FOOTHOLD; reach <= furthest; reach *= 2) {
            if (reach > past) {
                position.set(above);
                if (mover.advance(step.normal().negate(scratch), reach - past) != null) {
                    return false;
                }
                if (stepDown(top)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Comes down on a surface that it can stand on, between the given height and the step height above its ground. */
    private boolean stepDown(float lowest) {
        SimulatedBody hit = mover.advance(down, Math.max(0, position.y - start.y) + CapsuleMover.SKIN);
        if (hit == null || sweep.point.y < lowest || groundCheck.isTooHigh() || !groundCheck.canStandOnHit()) {
            return false;
        }
        groundCheck.standOn(hit, sweep.point.y);
        return true;
    }
}
