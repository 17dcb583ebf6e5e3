package dev.detent.physics.walk;

import dev.detent.physics.Shape;
import dev.detent.physics.limits.Range;
import dev.detent.physics.step.Track;
import dev.detent.physics.walk.WallHits.Wall;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Moves a capsule as far as it can go, and slides it along what it meets. It keeps a thin gap to every surface. */
final class Slider {
    static final float GAP = 0.01f;

    private static final int MAX_TURNS = 4;

    /** The bottom of a pit is found face by face. */
    private static final int MAX_SINKING_TURNS = 8;

    private static final float NEGLIGIBLE = 1e-5f;

    /** How far past a move to look, so that a slanted surface is seen before the gap to it closes. */
    private static final float LOOK_AHEAD = 4 * GAP;

    /** Likewise down a steep face, which may meet another at a very sharp angle. */
    private static final float LOOK_FAR_AHEAD = 30 * GAP;

    final Vector3f position = new Vector3f();

    private final Feeler feeler;
    private final GroundCheck groundCheck;
    private final ContactPlanes planes = new ContactPlanes();
    private final Vector3fc down = new Vector3f(0, -1, 0);
    private final Vector3f way = new Vector3f();
    private final Vector3f left = new Vector3f();
    private final Vector3f from = new Vector3f();
    private final Vector3f lastWall = new Vector3f();
    private Shape.Capsule capsule;
    private Shape.Capsule padded;

    Slider(Feeler feeler, GroundCheck groundCheck, Shape.Capsule capsule) {
        this.feeler = feeler;
        this.groundCheck = groundCheck;
        this.capsule = capsule;
        padded = pad(capsule, GAP / 2);
    }

    void reshape(Shape.Capsule shape) {
        capsule = shape;
        padded = pad(shape, GAP / 2);
    }

    float radius() {
        return capsule.radius();
    }

    Shape.Capsule capsule() {
        return capsule;
    }

    /** The capsule with half its gap, which must overlap nothing. */
    Shape.Capsule padded() {
        return padded;
    }

    /** Moves in a straight line, and returns what stopped it, which the feeler then describes. */
    @Nullable
    Track advance(Vector3fc direction, float length) {
        return advance(direction, length, LOOK_AHEAD);
    }

    /** Moves sideways. It goes up what is walkable at full pace, and takes anything steeper for an upright wall. */
    void walk(Vector3fc move, WallHits walls) {
        walls.clear();
        lastWall.zero();
        left.set(move);
        for (int turn = 0; turn < MAX_TURNS && left.dot(move) > NEGLIGIBLE * NEGLIGIBLE; turn++) {
            Track met = advanceLeft();
            if (met == null) {
                break;
            }
            Vector3fc normal = feeler.normal;
            if (groundCheck.isWalkable()) {
                left.y = -(left.x * normal.x() + left.z * normal.z()) / normal.y();
                continue;
            }
            Wall wall = Wall.of(met, feeler);
            if (wall == null) {
                break;
            }
            walls.add(wall);
            left.y = 0;
            if (!followCrease(wall)) {
                left.fma(-Math.min(0, left.dot(wall.normal())), wall.normal());
            }
            lastWall.set(normal);
        }
    }

    /** Moves in any direction, and slides along every surface alike. */
    void drift(Vector3fc move) {
        left.set(move);
        for (int turn = 0; turn < MAX_TURNS && left.dot(move) > NEGLIGIBLE * NEGLIGIBLE; turn++) {
            if (advanceLeft() == null) {
                break;
            }
            left.fma(-left.dot(feeler.normal), feeler.normal);
        }
    }

    /**
     * Moves down, and slides down what is too steep, until it has a footing: on one surface, or between several.
     *
     * @param sideways how far each slide may take it sideways
     * @return whether it has found one
     */
    boolean sink(float depth, float sideways) {
        planes.clear();
        way.set(down);
        float length = depth;
        float depthLeft = depth;
        for (int turn = 0; turn < MAX_SINKING_TURNS; turn++) {
            from.set(position);
            Track met = advance(way, length, turn == 0 ? LOOK_AHEAD : LOOK_FAR_AHEAD);
            if (met == null) {
                break;
            }
            if (groundCheck.bears()) {
                groundCheck.standOn(met, feeler.point.y);
                if (turn == 0) {
                    reopenGap();
                }
                return true;
            }
            float gone = position.distance(from);
            if (gone > GAP) {
                // It may have left them behind.
                planes.clear();
            }
            planes.add(feeler.normal);
            float sine = planes.slide(down, way);
            if (planes.isCrease() && groundCheck.isGentleCrease(sine)) {
                groundCheck.standOn(met, position.y - capsule.height() / 2 - GAP);
                return true;
            }
            depthLeft *= Math.max(0, 1 - gone / length);
            length = Math.max(NEGLIGIBLE, Math.min(depthLeft * sine, sideways / Vector3f.length(way.x, 0, way.z)));
        }
        return false;
    }

    /** Whether the last {@link #sink} met something steep. */
    boolean hasSlid() {
        return !planes.isEmpty();
    }

    /** Rises off ground that has come nearer than the gap, as it does under a walk that is too nearly along it. */
    private void reopenGap() {
        float missing = GAP / feeler.normal.y - feeler.distance;
        if (feeler.distance > 0 && missing > GAP / 10 && groundCheck.isWalkable()) {
            advance(down.negate(way), missing);
        }
    }

    /** Turns what is left of a walk along the bottom of a gully, if this wall and the last one make one. */
    private boolean followCrease(Wall wall) {
        if (groundCheck.ground == null || lastWall.dot(wall.normal()) >= 0 || lastWall.y + feeler.normal.y < 0.02f) {
            return false;
        }
        Vector3f crease = lastWall.cross(feeler.normal, from).normalize();
        if (!groundCheck.isGentleCrease(Math.abs(crease.y))) {
            return false;
        }
        crease.mul(left.dot(crease), left);
        return true;
    }

    private @Nullable Track advance(Vector3fc direction, float length, float lookAhead) {
        Track met = feeler.ahead(capsule, position, direction, length + lookAhead);
        float free = met == null ? length : Math.max(0, feeler.distance + GAP / feeler.normal.dot(direction));
        position.fma(Math.min(free, length), direction);
        return free < length ? met : null;
    }

    /** Advances by what is left of a move, and takes off what it covered. */
    private @Nullable Track advanceLeft() {
        float length = left.length();
        left.div(length, way);
        left.add(position);
        Track met = advance(way, length);
        left.sub(position);
        return met;
    }

    /** A capsule that is larger by a margin all round, as far as the limits allow. */
    static Shape.Capsule pad(Shape.Capsule shape, float margin) {
        float height = Math.min(shape.height() + 2 * margin, (float) Range.SIZE.max());
        return new Shape.Capsule(Math.min(shape.radius() + margin, height / 2), height);
    }
}
