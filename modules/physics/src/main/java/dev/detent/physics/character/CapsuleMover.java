package dev.detent.physics.character;

import dev.detent.physics.Shape;
import dev.detent.physics.step.SimulatedBody;
import dev.detent.physics.validation.PhysicsRange;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Moves a character's capsule as far as it can go, and slides it along what it hits ("collide and slide"). */
final class CapsuleMover {
    /** The gap that it keeps to every surface, in metres. */
    static final float SKIN = 0.01f;

    private static final int MAX_ITERATIONS = 4;

    /** More are needed downwards, since each iteration finds only one face of a pit. */
    private static final int MAX_DOWN_ITERATIONS = 8;

    private static final float NEGLIGIBLE = 1e-5f;

    /** How far past a move to look, so that a slanted surface is seen before the gap to it closes. */
    private static final float LOOK_AHEAD = 4 * SKIN;

    /** The same for a slide down a steep face, which may meet another face at a very sharp angle. */
    private static final float LOOK_FAR_AHEAD = 30 * SKIN;

    final transient Vector3f position = new Vector3f();

    private final transient CharacterSweep sweep;
    private final GroundCheck groundCheck;
    private final transient ContactPlanes planes = new ContactPlanes();
    private final transient Vector3fc down = new Vector3f(0, -1, 0);
    private final transient Vector3f heading = new Vector3f();
    private final transient Vector3f remaining = new Vector3f();
    private final transient Vector3f from = new Vector3f();
    private final transient Vector3f lastWall = new Vector3f();
    private Shape.Capsule capsule;
    private Shape.Capsule padded;

    CapsuleMover(CharacterSweep sweep, GroundCheck groundCheck, Shape.Capsule capsule) {
        this.sweep = sweep;
        this.groundCheck = groundCheck;
        this.capsule = capsule;
        padded = pad(capsule, SKIN / 2);
    }

    void reshape(Shape.Capsule shape) {
        capsule = shape;
        padded = pad(shape, SKIN / 2);
    }

    float radius() {
        return capsule.radius();
    }

    Shape.Capsule capsule() {
        return capsule;
    }

    /** The capsule with half its skin, which must overlap nothing. */
    Shape.Capsule padded() {
        return padded;
    }

    /** Moves in a straight line, and returns the body that stopped it. The sweep then describes the hit. */
    @Nullable
    SimulatedBody advance(Vector3fc direction, float length) {
        return advance(direction, length, LOOK_AHEAD);
    }

    /**
     * Moves horizontally. It goes up walkable slopes at full speed, and treats steeper ones as vertical walls, with
     * which it fills the list.
     */
    void walk(Vector3fc move, List<WallHit> walls) {
        walls.clear();
        lastWall.zero();
        remaining.set(move);
        for (int i = 0; i < MAX_ITERATIONS && remaining.dot(move) > NEGLIGIBLE * NEGLIGIBLE; i++) {
            SimulatedBody hit = advanceRemaining();
            if (hit == null) {
                break;
            }
            Vector3fc normal = sweep.normal;
            if (groundCheck.isWalkable()) {
                remaining.y = -(remaining.x * normal.x() + remaining.z * normal.z()) / normal.y();
                continue;
            }
            WallHit wall = WallHit.of(hit, sweep);
            if (wall == null) {
                break;
            }
            walls.add(wall);
            remaining.y = 0;
            if (!followCrease(wall)) {
                remaining.fma(-Math.min(0, remaining.dot(wall.normal())), wall.normal());
            }
            lastWall.set(normal);
        }
    }

    /** Moves in any direction, and slides along every surface alike. */
    void slide(Vector3fc move) {
        remaining.set(move);
        for (int i = 0; i < MAX_ITERATIONS && remaining.dot(move) > NEGLIGIBLE * NEGLIGIBLE; i++) {
            if (advanceRemaining() == null) {
                break;
            }
            remaining.fma(-remaining.dot(sweep.normal), sweep.normal);
        }
    }

    /**
     * Moves down, sliding down slopes that are too steep, until it stands on one surface or between several.
     *
     * @param sideways how far each slide may take it sideways
     * @return whether it stands
     */
    boolean moveDown(float depth, float sideways) {
        planes.clear();
        heading.set(down);
        float length = depth;
        float depthLeft = depth;
        for (int i = 0; i < MAX_DOWN_ITERATIONS; i++) {
            from.set(position);
            SimulatedBody hit = advance(heading, length, i == 0 ? LOOK_AHEAD : LOOK_FAR_AHEAD);
            if (hit == null) {
                break;
            }
            if (groundCheck.canStandOnHit()) {
                groundCheck.standOn(hit, sweep.point.y);
                if (i == 0) {
                    restoreSkin();
                }
                return true;
            }
            float travelled = position.distance(from);
            if (travelled > SKIN) {
                // It may no longer touch the earlier planes.
                planes.clear();
            }
            planes.add(sweep.normal);
            float sine = planes.slide(down, heading);
            if (planes.isCrease() && groundCheck.isGentleCrease(sine)) {
                groundCheck.standOn(hit, position.y - capsule.height() / 2 - SKIN);
                return true;
            }
            depthLeft *= Math.max(0, 1 - travelled / length);
            length = Math.max(
                    NEGLIGIBLE, Math.min(depthLeft * sine, sideways / Vector3f.length(heading.x, 0, heading.z)));
        }
        return false;
    }

    /** Whether the last {@link #moveDown} met something steep. */
    boolean hasSlid() {
        return !planes.isEmpty();
    }

    /** Rises from ground that has come inside the skin, as happens in a walk that is almost parallel to a slope. */
    private void restoreSkin() {
        float missing = SKIN / sweep.normal.y - sweep.distance;
        if (sweep.distance > 0 && missing > SKIN / 10 && groundCheck.isWalkable()) {
            advance(down.negate(heading), missing);
        }
    }

    /** If this wall and the last one form a gully, turns the rest of the walk along its bottom. */
    private boolean followCrease(WallHit wall) {
        if (groundCheck.ground == null || lastWall.dot(wall.normal()) >= 0 || lastWall.y + sweep.normal.y < 0.02f) {
            return false;
        }
        Vector3f crease = lastWall.cross(sweep.normal, from).normalize();
        if (!groundCheck.isGentleCrease(Math.abs(crease.y))) {
            return false;
        }
        crease.mul(remaining.dot(crease), remaining);
        return true;
    }

    private @Nullable SimulatedBody advance(Vector3fc direction, float length, float lookAhead) {
        SimulatedBody hit = sweep.firstHit(capsule, position, direction, length + lookAhead);
        float free = hit == null ? length : Math.max(0, sweep.distance + SKIN / sweep.normal.dot(direction));
        position.fma(Math.min(free, length), direction);
        return free < length ? hit : null;
    }

    /** Advances by the remaining move, and subtracts from that the distance covered. */
    private @Nullable SimulatedBody advanceRemaining() {
        float length = remaining.length();
        remaining.div(length, heading);
        remaining.add(position);
        SimulatedBody hit = advance(heading, length);
        remaining.sub(position);
        return hit;
    }

    /** A capsule that is larger by a margin all round, as far as the limits allow. */
    static Shape.Capsule pad(Shape.Capsule shape, float margin) {
        float height = Math.min(shape.height() + 2 * margin, (float) PhysicsRange.SIZE.max());
        return new Shape.Capsule(Math.min(shape.radius() + margin, height / 2), height);
    }
}
