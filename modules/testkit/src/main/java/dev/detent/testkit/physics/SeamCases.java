package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.SMOOTH_SEAMS;
import static dev.detent.testkit.physics.Props.BALL;
import static dev.detent.testkit.physics.Props.CUBE;
import static dev.detent.testkit.physics.Props.GRAVITY;
import static dev.detent.testkit.physics.Props.UP;
import static dev.detent.testkit.physics.Props.UPRIGHT;
import static dev.detent.testkit.physics.Props.X_AXIS;
import static dev.detent.testkit.physics.Props.Z_AXIS;
import static dev.detent.testkit.physics.Props.fixed;
import static dev.detent.testkit.physics.Props.part;
import static dev.detent.testkit.physics.Props.turned;
import static dev.detent.testkit.physics.Props.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.CompoundShape;
import dev.detent.physics.Shape;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Scenery that is flat but made of many pieces. A body must cross it as its twin crosses one slab, and not catch on the
 * edges where the pieces meet. Real steps and walls must still stop it.
 */
final class SeamCases {
    private static final Vector3fc TWIN_OFFSET = vector(0, 0, -40);
    private static final Shape TILE = new Shape.Box(1, 1, 1);

    /** Pieces whose tops make a level floor at height 0, from -2 to 10 along X and from -2 to 6 along Z. */
    private record Floor(String name, Shape shape, List<Vector3fc> places) {}

    /** A body and how it starts. Turned so, it reaches 0.5 m below its origin. */
    private record Slider(String name, BodySpec spec, Quaternionfc rotation, Vector3fc start) {
        /** Stands it exactly on the floor, where a cube has its front on a seam. */
        Slider(String name, BodySpec spec, Quaternionfc rotation) {
            this(name, spec, rotation, vector(0.5, 0.5, 0.2));
        }
    }

    private SeamCases() {}

    static void addTo(Cases cases) {
        Slider box = new Slider("box", CUBE, UPRIGHT);
        Slider ball = new Slider("ball", BALL, UPRIGHT);
        Floor tiles = new Floor("flush boxes", TILE, centres(1, 1));
        Floor mesh = new Floor("a dense mesh", Props.grid(12, 48), List.of(vector(4, 0, 2)));
        Vector3f straight = vector(8, 0, 0);
        Vector3f diagonal = vector(5, 0, 4);
        for (Floor floor : List.of(
                tiles,
                mesh,
                new Floor("small, thin boxes", new Shape.Box(0.4f, 0.05f, 0.4f), centres(0.4, 0.05)),
                new Floor("flush hulls", Props.boxHull(vector(1, 1, 1), vector(0, 0, 0)), centres(1, 1)),
                new Floor("the parts of a compound", compound(centres(1, 1)), List.of(vector(0, 0, 0))))) {
            crossing(cases, box, "straight", straight, floor, UPRIGHT);
            crossing(cases, box, "diagonally", diagonal, floor, UPRIGHT);
        }
        for (Floor floor : List.of(tiles, mesh)) {
            crossing(cases, box, "slowly", vector(3, 0, 0), floor, UPRIGHT);
            Slider sunk = new Slider("box that starts 5 mm too low", CUBE, UPRIGHT, vector(0.3, 0.495, 0.2));
            crossing(cases, sunk, "straight", straight, floor, UPRIGHT);
            Slider thrown = new Slider("box that lands from 20 cm", CUBE, UPRIGHT, vector(-1, 0.7, 0.2));
            crossing(cases, thrown, "straight", straight, floor, UPRIGHT);
            crossing(cases, ball, "straight", straight, floor, UPRIGHT);
            crossing(cases, ball, "diagonally", diagonal, floor, UPRIGHT);
            BodySpec log = BodySpec.of(new Shape.Capsule(0.5f, 2));
            crossing(
                    cases,
                    new Slider("lying capsule", log, turned(Math.PI / 2, Z_AXIS)),
                    "straight",
                    straight,
                    floor,
                    UPRIGHT);
            BodySpec crate = BodySpec.of(Props.boxHull(vector(1.4, 1, 1.2), vector(0, 0, 0)));
            crossing(cases, new Slider("turned hull", crate, turned(0.5, UP)), "diagonally", diagonal, floor, UPRIGHT);
            BodySpec sledge = BodySpec.of(compound(List.of(vector(0, 0, -0.6), vector(0, 0, 0.6))));
            crossing(cases, new Slider("compound", sledge, UPRIGHT), "straight", straight, floor, UPRIGHT);
            Slider puck = new Slider("box without friction", CUBE.withFriction(0), UPRIGHT);
            crossing(cases, puck, "at 30 m/s", vector(30, 0, 0), floor, UPRIGHT);
            Slider swept = new Slider(
                    "box with continuous collision", CUBE.withContinuousCollision(true), UPRIGHT, sunk.start);
            crossing(cases, swept, "straight", straight, floor, UPRIGHT);
            crossing(cases, box, "up a slope", straight, floor, turned(0.7, UP).rotateZ(0.25f));
            crossing(cases, box, "pressed to a wall", straight, floor, turned(Math.PI / 2, X_AXIS));
        }
        obstacle(cases, "a step of 5 cm", tiles, box, 0.05);
        obstacle(cases, "a wall", tiles, box, 1);
        obstacle(cases, "a wall", tiles, ball, 1);
        obstacle(cases, "a wall", mesh, box, 1);
    }

    private static void crossing(
            Cases cases, Slider slider, String how, Vector3fc velocity, Floor floor, Quaternionfc tilt) {
        String name = "a " + slider.name + " goes " + how + " over " + floor.name + " as over one slab";
        needing(cases, floor, slider).add(name, bench -> {
            Vector3f up = new Vector3f(UP).rotate(tilt);
            // On a wall, gravity stands in for whatever presses the body to it.
            bench.setGravity(up.y > 0.5 ? vector(0, -GRAVITY, 0) : up.mul(-GRAVITY, new Vector3f()));
            float friction = slider.spec.friction();
            lay(bench, floor, friction, tilt);
            Vector3f offset = new Vector3f(TWIN_OFFSET).rotate(tilt);
            BodySpec slab = fixed(new Shape.Box(30, 1, 30)).withFriction(friction);
            bench.add(slab, vector(0, -0.5, 0).rotate(tilt).add(offset), tilt);
            BodySpec spec = slider.spec.withVelocity(new Vector3f(velocity).rotate(tilt));
            Quaternionf rotation = new Quaternionf(tilt).mul(slider.rotation);
            Vector3f start = new Vector3f(slider.start).rotate(tilt);
            Probe body = bench.add(spec, start, rotation);
            Probe twin = bench.add(spec, new Vector3f(start).add(offset), rotation);
            Vector3f expected = new Vector3f(start);
            for (int step = 0; step < 110 && expected.distance(start) < 7.5; step++) {
                bench.step(1);
                twin.position.sub(offset, expected);
                Expect.near("the height above the floor", body.position.dot(up), expected.dot(up), 0.01, "m");
            }
            Expect.near("the place", body.position, expected, 0.03 * expected.distance(start), "m");
            Expect.near("the velocity", body.velocity, twin.velocity, 0.03 * velocity.length(), "m/s");
        });
    }

    /** The obstacle is a row of tiles like the floor's, only raised. It begins at 3 m along X. */
    private static void obstacle(Cases cases, String obstacle, Floor floor, Slider slider, double height) {
        needing(cases, floor, slider).add(obstacle + " on " + floor.name + " stops a " + slider.name, bench -> {
            bench.earthGravity();
            lay(bench, floor, 0, UPRIGHT);
            for (int z = -2; z < 3; z++) {
                bench.add(fixed(TILE).withFriction(0), 3.5, height - 0.5, z + 0.5);
            }
            Probe body = bench.add(slider.spec.withFriction(0).withVelocity(vector(1.5, 0, 0)), 1.5, 0.5, 0.2);
            bench.step(90);
            Expect.between("the place along X", body.position.x, 1, 2.53, "m");
        });
    }

    private static Cases needing(Cases cases, Floor floor, Slider slider) {
        return cases.needing(SMOOTH_SEAMS).needing(fixed(floor.shape).needs()).needing(slider.spec.needs());
    }

    private static void lay(Bench bench, Floor floor, float friction, Quaternionfc tilt) {
        BodySpec piece = fixed(floor.shape).withFriction(friction);
        floor.places.forEach(place -> bench.add(piece, new Vector3f(place).rotate(tilt), tilt));
    }

    private static List<Vector3fc> centres(double width, double thickness) {
        List<Vector3fc> centres = new ArrayList<>();
        for (double x = width / 2 - 2; x < 10; x += width) {
            for (double z = width / 2 - 2; z < 6; z += width) {
                centres.add(vector(x, -thickness / 2, z));
            }
        }
        return centres;
    }

    private static Shape compound(List<Vector3fc> centres) {
        List<CompoundShape.Part> parts = new ArrayList<>();
        centres.forEach(centre -> parts.add(part(TILE, centre.x(), centre.y(), centre.z())));
        return Shape.compound(parts);
    }
}
