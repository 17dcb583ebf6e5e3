package dev.detent.testkit.physics;

import static dev.detent.testkit.physics.Props.BALL;
import static dev.detent.testkit.physics.Props.fixed;
import static dev.detent.testkit.physics.Props.part;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Shape;
import java.util.List;
import java.util.stream.Stream;

/** One shape of each kind. Each reaches 0.5 m above and below its origin, and the origin is over its footing. */
record Specimen(String name, Shape shape) {
    static List<Specimen> convex() {
        return List.of(
                new Specimen("sphere", BALL.shape()),
                new Specimen("box", new Shape.Box(1.2f, 1, 0.8f)),
                new Specimen("capsule", new Shape.Capsule(0.3f, 1)),
                new Specimen("hull", frustum()));
    }

    /** Those that any body may have. */
    static List<Specimen> solids() {
        Shape half = new Shape.Box(1, 0.5f, 1);
        Shape stacked = Shape.compound(List.of(part(half, 0, -0.25, 0), part(new Shape.Sphere(0.25f), 0, 0.25, 0)));
        return Stream.concat(convex().stream(), Stream.of(new Specimen("compound", stacked)))
                .toList();
    }

    /** Those that a static body may have. The mesh is only a top. */
    static List<Specimen> scenery() {
        float[] points = {-1, 0.5f, -1, -1, 0.5f, 2, 2, 0.5f, -0.5f};
        return Stream.concat(solids().stream(), Stream.of(new Specimen("mesh", Shape.mesh(points, new int[] {0, 1, 2
                }))))
                .toList();
    }

    BodySpec dynamic() {
        return BodySpec.of(shape);
    }

    BodySpec still() {
        return fixed(shape);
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
