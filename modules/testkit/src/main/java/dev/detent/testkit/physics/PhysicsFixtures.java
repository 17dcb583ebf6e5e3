package dev.detent.testkit.physics;

import dev.detent.physics.BodySpec;
import dev.detent.physics.CompoundShape;
import dev.detent.physics.JointEnd;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The bodies, shapes and directions that cases are built from. */
final class PhysicsFixtures {
    static final float GRAVITY = 9.81f;
    static final Vector3fc ORIGIN = vector(0, 0, 0);
    static final Vector3fc X_AXIS = vector(1, 0, 0);
    static final Vector3fc UP = vector(0, 1, 0);
    static final Vector3fc DOWN = vector(0, -1, 0);
    static final Vector3fc Z_AXIS = vector(0, 0, 1);
    static final Quaternionfc UPRIGHT = rotation(0, UP);

    /** The end of a joint that is fixed to the world at the origin. */
    static final JointEnd WORLD_END = new JointEnd(null, ORIGIN, UPRIGHT);

    /** A dynamic sphere, 1 m across like the dynamic {@link #CUBE} and the static {@link #BLOCK}. */
    static final BodySpec BALL = BodySpec.of(new Shape.Sphere(0.5f));

    static final BodySpec AWAKE_BALL = BALL.withSleep(false);
    static final BodySpec CUBE = BodySpec.of(new Shape.Box(1, 1, 1));
    static final BodySpec BLOCK = staticBody(CUBE.shape());
    static final BodySpec FLOOR = staticBody(new Shape.Box(200, 2, 200));
    static final BodySpec TRIGGER = staticBody(new Shape.Box(2, 2, 2)).withTrigger(true);

    private PhysicsFixtures() {}

    static Vector3f vector(double x, double y, double z) {
        return new Vector3f((float) x, (float) y, (float) z);
    }

    static Quaternionf rotation(double radians, Vector3fc axis) {
        return new Quaternionf().rotationAxis((float) radians, axis).normalize();
    }

    static BodySpec staticBody(Shape shape) {
        return BodySpec.of(shape).withMotion(Motion.STATIC);
    }

    static BodySpec kinematicBody(Shape shape) {
        return BodySpec.of(shape).withMotion(Motion.KINEMATIC);
    }

    static CompoundShape.Part part(Shape shape, double x, double y, double z) {
        return new CompoundShape.Part(shape, vector(x, y, z), UPRIGHT);
    }

    /** Two balls of radius 0.5, whose centres are 1 m to either side along X. */
    static Shape dumbbell() {
        return Shape.compound(List.of(part(BALL.shape(), -1, 0, 0), part(BALL.shape(), 1, 0, 0)));
    }

    /** A hull in the form of a box. */
    static Shape boxHull(Vector3fc size, Vector3fc centre) {
        float[] points = new float[24];
        for (int i = 0; i < points.length; i++) {
            int axis = i % 3;
            points[i] = centre.get(axis) + size.get(axis) * ((((i / 3) >> axis) & 1) - 0.5f);
        }
        return Shape.hull(points);
    }

    /** A level, square mesh that faces up, with two triangles in each cell. */
    static Shape gridMesh(float width, int cells) {
        int side = cells + 1;
        float[] points = new float[3 * side * side];
        for (int i = 0; i < side * side; i++) {
            int row = i / side;
            points[3 * i] = width * ((float) (i % side) / cells - 0.5f);
            points[3 * i + 2] = width * ((float) row / cells - 0.5f);
        }
        int[] indices = IntStream.range(0, cells * cells)
                .map(cell -> cell / cells * side + cell % cells)
                .flatMap(at -> IntStream.of(at, at + side, at + 1, at + 1, at + side, at + side + 1))
                .toArray();
        return Shape.mesh(points, indices);
    }
}
