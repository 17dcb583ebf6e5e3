package dev.detent.testkit.physics;

import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.part;
import static dev.detent.testkit.physics.PhysicsFixtures.staticBody;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Shape;
import java.util.List;
import java.util.stream.Stream;

/**
 * A shape of one kind, for cases that run once for each kind. Each reaches 0.5 m above and below its origin, and stands
 * upright on a floor without tipping over.
 */
record SampleShape(String name, Shape shape) {
    static List<SampleShape> convex() {
        return List.of(
                new SampleShape("sphere", BALL.shape()),
                new SampleShape("box", new Shape.Box(1.2f, 1, 0.8f)),
                new SampleShape("capsule", new Shape.Capsule(0.3f, 1)),
                new SampleShape("cylinder", new Shape.Cylinder(0.6f, 1)),
                new SampleShape("hull", frustum()));
    }

    /** The kinds that any body may have. */
    static List<SampleShape> solids() {
        Shape half = new Shape.Box(1, 0.5f, 1);
        Shape stacked = Shape.compound(List.of(part(half, 0, -0.25, 0), part(new Shape.Sphere(0.25f), 0, 0.25, 0)));
        return Stream.concat(convex().stream(), Stream.of(new SampleShape("compound", stacked)))
                .toList();
    }

    /**
     * The kinds that a static body may have. The mesh, a single triangle, and the height field lie at the height of the
     * others' tops.
     */
    static List<SampleShape> scenery() {
        float[] points = {-1, 0.5f, -1, -1, 0.5f, 2, 2, 0.5f, -0.5f};
        SampleShape mesh = new SampleShape("mesh", Shape.mesh(points, new int[] {0, 1, 2}));
        float[] row = {0.5f, 0.5f, 0.5f};
        SampleShape field = new SampleShape("height field", Shape.heightField(2.6f, 2.6f, new float[][] {row, row}));
        return Stream.concat(solids().stream(), Stream.of(mesh, field)).toList();
    }

    BodySpec asDynamic() {
        return BodySpec.of(shape);
    }

    BodySpec asStatic() {
        return staticBody(shape);
    }

    /** A six-sided prism that narrows towards its top. */
    private static Shape frustum() {
        float[] points = new float[36];
        for (int i = 0; i < 12; i++) {
            float radius = i < 6 ? 0.7f : 0.5f;
            points[3 * i] = radius * (float) StrictMath.cos(i * Math.PI / 3);
            points[3 * i + 1] = i < 6 ? -0.5f : 0.5f;
            points[3 * i + 2] = radius * (float) StrictMath.sin(i * Math.PI / 3);
        }
        return Shape.hull(points);
    }
}
