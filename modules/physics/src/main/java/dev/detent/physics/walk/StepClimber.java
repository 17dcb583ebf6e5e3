package dev.detent.physics.walk;

import dev.detent.physics.step.Track;
import dev.detent.physics.walk.WallHits.Wall;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Makes a character's sideways move. Where a wall stops it, it tries again from a step's height. */
final class StepClimber {
    /** How far past a wall the capsule must get for the wall's top to be below it. */
    private static final float FOOTHOLD = 2 * Slider.GAP;

    private static final int MAX_PIECES = 64;

    private final Vector3fc up = new Vector3f(0, 1, 0);
    private final Vector3fc down = new Vector3f(0, -1, 0);
    private final Slider slider;
    private final Feeler feeler;
    private final GroundCheck groundCheck;
    private final float stepHeight;
    private final Vector3f position;
    private final WallHits walls = new WallHits();
    private final WallHits raisedWalls = new WallHits();
    private final Vector3f piece = new Vector3f();
    private final Vector3f start = new Vector3f();
    private final Vector3f blockedAt = new Vector3f();
    private final Vector3f above = new Vector3f();
    private final Vector3f scratch = new Vector3f();

    StepClimber(Slider slider, Feeler feeler, GroundCheck groundCheck, float stepHeight) {
        this.slider = slider;
        this.feeler = feeler;
        this.groundCheck = groundCheck;
        this.stepHeight = stepHeight;
        position = slider.position;
    }

    /**
     * Moves sideways, and returns the dynamic body that stayed in the way, if one did.
     *
     * @param depenetration what has just pushed it back. A move that is nearly along a kerb meets it in no other way
     */
    @Nullable
    Wall stride(Vector3fc move, Depenetration depenetration) {
        Wall brushed = depenetration.brushed();
        if (brushed != null && !(move.dot(brushed.normal()) < -1e-4f * move.length())) {
            brushed = null;
        }
        walk(move, brushed);
        if (walls.isEmpty() || groundCheck.ground == null || stepHeight == 0) {
            return finishWalk();
        }
        // One climb is one step, so a long move is cut up, lest it span several stairs.
        int pieces = (int) Math.max(1, Math.min(Math.ceil(2 * move.length() / slider.radius()), MAX_PIECES));
        move.div(pieces, piece);
        if (pieces > 1) {
            position.set(start);
            walk(piece, brushed);
        }
        Wall inTheWay = climbOrStay(brushed == null ? piece : piece.sub(depenetration.setBack(), new Vector3f()));
        for (int i = 1; i < pieces && !position.equals(start, 0); i++) {
            walk(piece, null);
            inTheWay = climbOrStay(piece);
        }
        return inTheWay;
    }

    private void walk(Vector3fc move, @Nullable Wall brushed) {
        start.set(position);
        slider.walk(move, walls);
        if (brushed != null) {
            walls.add(brushed);
        }
    }

    private @Nullable Wall finishWalk() {
        groundCheck.height += position.y - start.y;
        return walls.firstDynamic();
    }

    private @Nullable Wall climbOrStay(Vector3fc move) {
        blockedAt.set(position);
        if (!walls.isEmpty() && climb(move)) {
            return null;
        }
        position.set(blockedAt);
        return finishWalk();
    }

    private boolean climb(Vector3fc move) {
        position.set(start);
        slider.advance(up, stepHeight + Slider.GAP);
        slider.walk(move, raisedWalls);
        above.set(position);
        above.sub(blockedAt, scratch).y = 0;
        if (scratch.length() >= FOOTHOLD && scratch.dot(move) > 0 && stepDown(Float.NEGATIVE_INFINITY)) {
            return true;
        }
        Wall step = walls.firstNotAmong(raisedWalls);
        return step != null && getOnto(step, -scratch.dot(step.normal()));
    }

    /**
     * Mounts a step that the move alone takes it only a little way past, as a slow or slanting one does. If that finds
     * no footing, it reaches in further: by a foothold for an edge, and by more for a bevel.
     */
    private boolean getOnto(Wall step, float past) {
        float top = step.height() - Slider.GAP;
        position.set(above);
        if (past < FOOTHOLD && stepDown(top)) {
            return true;
        }
        float furthest = step.isDynamic() ? FOOTHOLD : Math.max(FOOTHOLD, slider.radius() / 2);
        for (float reach = FOOTHOLD; reach <= furthest; reach *= 2) {
            if (reach > past) {
                position.set(above);
                if (slider.advance(step.normal().negate(scratch), reach - past) != null) {
                    return false;
                }
                if (stepDown(top)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Comes down on something that bears it, between a height and a step above its ground. */
    private boolean stepDown(float lowest) {
        Track met = slider.advance(down, Math.max(0, position.y - start.y) + Slider.GAP);
        if (met == null || feeler.point.y < lowest || groundCheck.isTooHigh() || !groundCheck.bears()) {
            return false;
        }
        groundCheck.standOn(met, feeler.point.y);
        return true;
    }
}
