package dev.detent.physics.walk;

import dev.detent.physics.Shape;
import dev.detent.physics.limits.Range;
import dev.detent.physics.step.Track;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Moves a capsule as far as it can go, and slides it along what it meets. It keeps a thin gap to every surface. */
final class Slider {
    static final float GAP = 0.01f;

    private static final int MAX_TURNS = 4;
    private static final float NEGLIGIBLE = 1e-5f;

    /** How far past a move to look, so that a slanted surface is seen before the gap to it closes. */
    private static final float LOOK_AHEAD = 4 * GAP;

    final Vector3f position = new Vector3f();

    private final Feeler feeler;
    private final float flatEnough;
    private final Vector3f way = new Vector3f();
    private final Vector3f left = new Vector3f();
    private final Vector3f wall = new Vector3f();
    private Shape.Capsule capsule;
    private Shape.Capsule padded;

    Slider(Feeler feeler, Shape.Capsule capsule, float maxSlope) {
        this.feeler = feeler;
        this.capsule = capsule;
        padded = pad(capsule, GAP / 2);
        // The slack keeps a slope of exactly the limit on the walkable side.
        flatEnough = (float) StrictMath.cos(maxSlope) - 1e-3f;
    }

    void reshape(Shape.Capsule shape) {
        capsule = shape;
        padded = pad(shape, GAP / 2);
    }

    boolean isWalkable(Vector3fc normal) {
        return normal.y() >= flatEnough;
    }

    /** Gets out of scenery that has moved into it, or that it was put into. */
    void makeRoom() {
        for (int turn = 0; turn < MAX_TURNS && feeler.inside(padded, position) != null; turn++) {
            position.fma(GAP / 4 - feeler.distance, feeler.normal);
        }
    }

    /** Moves in a straight line, and returns what stopped it, which the feeler then describes. */
    @Nullable
    Track advance(Vector3fc direction, float length) {
        Track met = feeler.ahead(capsule, position, direction, length + LOOK_AHEAD);
        float free = met == null ? length : Math.max(0, feeler.distance + GAP / feeler.normal.dot(direction));
        position.fma(Math.min(free, length), direction);
        return free < length ? met : null;
    }

    /**
     * Moves sideways. It goes up what is walkable at full pace, and takes anything steeper for an upright wall.
     *
     * @return the first wall's body, whose normal is then in {@code wallNormal}
     */
    @Nullable
    Track walk(Vector3fc move, Vector3f wallNormal) {
        Track first = null;
        left.set(move);
        for (int turn = 0; turn < MAX_TURNS && left.dot(move) > NEGLIGIBLE * NEGLIGIBLE; turn++) {
            Track met = advanceLeft();
            if (met == null) {
                break;
            }
            Vector3fc normal = feeler.normal;
            if (isWalkable(normal)) {
                left.y = -(left.x * normal.x() + left.z * normal.z()) / normal.y();
                continue;
            }
            if (!wall.set(normal.x(), 0, normal.z()).normalize().isFinite()) {
                break;
            }
            if (first == null) {
                first = met;
                wallNormal.set(wall);
            }
            left.y = 0;
            left.fma(-Math.min(0, left.dot(wall)), wall);
        }
        return first;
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
