package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.SMOOTH_SEAMS;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.CUBE;
import static dev.detent.testkit.physics.PhysicsFixtures.GRAVITY;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.UP;
import static dev.detent.testkit.physics.PhysicsFixtures.UPRIGHT;
import static dev.detent.testkit.physics.PhysicsFixtures.X_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.Z_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.boxHull;
import static dev.detent.testkit.physics.PhysicsFixtures.gridMesh;
import static dev.detent.testkit.physics.PhysicsFixtures.part;
import static dev.detent.testkit.physics.PhysicsFixtures.rotation;
import static dev.detent.testkit.physics.PhysicsFixtures.staticBody;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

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
 * Cases for flat scenery that is made of many pieces. A body must cross it just as a twin body crosses a single slab,
 * and not catch on the edges where the pieces meet. Real steps and walls must still stop it.
 */
final class SeamCases {
    private static final Vector3fc TWIN_OFFSET = vector(0, 0, -40);
    private static final Shape TILE = new Shape.Box(1, 1, 1);

    /** Pieces whose tops make a level floor at height 0, from -2 to 10 along X and from -2 to 6 along Z. */
    private record TiledFloor(String name, Shape shape, List<Vector3fc> places) {}

    /** A body and its starting pose. At this rotation it reaches 0.5 m below its origin. */
    private record SlidingBody(String name, BodySpec spec, Quaternionfc rotation, Vector3fc start) {
        /** Starts exactly on the floor, at a place where the front of a cube is on a seam. */
        SlidingBody(String name, BodySpec spec, Quaternionfc rotation) {
            this(name, spec, rotation, vector(0.5, 0.5, 0.2));
        }
    }

    private SeamCases() {}

    static void addTo(PhysicsCaseList cases) {
        SlidingBody box = new SlidingBody("box", CUBE, UPRIGHT);
        SlidingBody ball = new SlidingBody("ball", BALL, UPRIGHT);
        TiledFloor tiles = new TiledFloor("flush boxes", TILE, tileCentres(1, 1));
        TiledFloor mesh = new TiledFloor("a dense mesh", gridMesh(12, 48), List.of(vector(4, 0, 2)));
        Vector3f straight = vector(8, 0, 0);
        Vector3f diagonal = vector(5, 0, 4);
        for (TiledFloor floor : List.of(
                tiles,
                mesh,
                new TiledFloor("small, thin boxes", new Shape.Box(0.4f, 0.05f, 0.4f), tileCentres(0.4, 0.05)),
                new TiledFloor("flush hulls", boxHull(vector(1, 1, 1), ORIGIN), tileCentres(1, 1)),
                new TiledFloor("the parts of a compound", compound(tileCentres(1, 1)), List.of(ORIGIN)))) {
            addCrossing(cases, box, "straight", straight, floor, UPRIGHT);
            addCrossing(cases, box, "diagonally", diagonal, floor, UPRIGHT);
        }
        for (TiledFloor floor : List.of(tiles, mesh)) {
            addCrossing(cases, box, "slowly", vector(3, 0, 0), floor, UPRIGHT);
            SlidingBody sunk = new SlidingBody("box that starts 5 mm too low", CUBE, UPRIGHT, vector(0.3, 0.495, 0.2));
            addCrossing(cases, sunk, "straight", straight, floor, UPRIGHT);
            SlidingBody thrown = new SlidingBody("box that lands from 20 cm", CUBE, UPRIGHT, vector(-1, 0.7, 0.2));
            addCrossing(cases, thrown, "straight", straight, floor, UPRIGHT);
            addCrossing(cases, ball, "straight", straight, floor, UPRIGHT);
            addCrossing(cases, ball, "diagonally", diagonal, floor, UPRIGHT);
            BodySpec log = BodySpec.of(new Shape.Capsule(0.5f, 2));
            SlidingBody lying = new SlidingBody("lying capsule", log, rotation(Math.PI / 2, Z_AXIS));
            addCrossing(cases, lying, "straight", straight, floor, UPRIGHT);
            BodySpec crate = BodySpec.of(boxHull(vector(1.4, 1, 1.2), ORIGIN));
            SlidingBody turned = new SlidingBody("turned hull", crate, rotation(0.5, UP));
            addCrossing(cases, turned, "diagonally", diagonal, floor, UPRIGHT);
            BodySpec sledge = BodySpec.of(compound(List.of(vector(0, 0, -0.6), vector(0, 0, 0.6))));
            addCrossing(cases, new SlidingBody("compound", sledge, UPRIGHT), "straight", straight, floor, UPRIGHT);
            SlidingBody puck = new SlidingBody("box without friction", CUBE.withFriction(0), UPRIGHT);
            addCrossing(cases, puck, "at 30 m/s", vector(30, 0, 0), floor, UPRIGHT);
            SlidingBody swept = new SlidingBody(
                    "box with continuous collision", CUBE.withContinuousCollision(true), UPRIGHT, sunk.start);
            addCrossing(cases, swept, "straight", straight, floor, UPRIGHT);
            addCrossing(
                    cases, box, "up a slope", straight, floor, rotation(0.7, UP).rotateZ(0.25f));
            addCrossing(cases, box, "pressed to a wall", straight, floor, rotation(Math.PI / 2, X_AXIS));
        }
        addObstacle(cases, "a step of 5 cm", tiles, box, 0.05);
        addObstacle(cases, "a wall", tiles, box, 1);
        addObstacle(cases, "a wall", tiles, ball, 1);
        addObstacle(cases, "a wall", mesh, box, 1);
    }

    private static void addCrossing(
            PhysicsCaseList cases,
            SlidingBody mover,
            String how,
            Vector3fc velocity,
            TiledFloor floor,
            Quaternionfc tilt) {
        String name = "a " + mover.name + " goes " + how + " over " + floor.name + " as over one slab";
        needing(cases, floor, mover).add(name, world -> {
            Vector3f up = new Vector3f(UP).rotate(tilt);
            // On a wall, gravity stands in for whatever presses the body to it.
            world.setGravity(up.y > 0.5 ? vector(0, -GRAVITY, 0) : up.mul(-GRAVITY, new Vector3f()));
            float friction = mover.spec.friction();
            addTiles(world, floor, friction, tilt);
            Vector3f offset = new Vector3f(TWIN_OFFSET).rotate(tilt);
            BodySpec slab = staticBody(new Shape.Box(30, 1, 30)).withFriction(friction);
            world.add(slab, vector(0, -0.5, 0).rotate(tilt).add(offset), tilt);
            BodySpec spec = mover.spec.withVelocity(new Vector3f(velocity).rotate(tilt));
            Quaternionf rotation = new Quaternionf(tilt).mul(mover.rotation);
            Vector3f start = new Vector3f(mover.start).rotate(tilt);
            TestBody body = world.add(spec, start, rotation);
            TestBody twin = world.add(spec, new Vector3f(start).add(offset), rotation);
            Vector3f expected = new Vector3f(start);
            for (int step = 0; step < 110 && expected.distance(start) < 7.5; step++) {
                world.step(1);
                twin.position.sub(offset, expected);
                Expect.near("the height above the floor", body.position.dot(up), expected.dot(up), 0.01, "m");
            }
            Expect.near("the place", body.position, expected, 0.03 * expected.distance(start), "m");
            Expect.near("the velocity", body.velocity, twin.velocity, 0.03 * velocity.length(), "m/s");
        });
    }

    /** The obstacle is a row of tiles like the floor's, only raised. It begins at 3 m along X. */
    private static void addObstacle(
            PhysicsCaseList cases, String obstacle, TiledFloor floor, SlidingBody mover, double height) {
        needing(cases, floor, mover).add(obstacle + " on " + floor.name + " stops a " + mover.name, world -> {
            world.setEarthGravity();
            addTiles(world, floor, 0, UPRIGHT);
            for (int z = -2; z < 3; z++) {
                world.add(staticBody(TILE).withFriction(0), 3.5, height - 0.5, z + 0.5);
            }
            TestBody body = world.add(mover.spec.withFriction(0).withVelocity(vector(1.5, 0, 0)), 1.5, 0.5, 0.2);
            world.step(90);
            Expect.between("the place along X", body.position.x, 1, 2.53, "m");
        });
    }

    private static PhysicsCaseList needing(PhysicsCaseList cases, TiledFloor floor, SlidingBody mover) {
        return cases.needing(SMOOTH_SEAMS).needing(staticBody(floor.shape), mover.spec);
    }

    private static void addTiles(PhysicsTestWorld world, TiledFloor floor, float friction, Quaternionfc tilt) {
        BodySpec piece = staticBody(floor.shape).withFriction(friction);
        floor.places.forEach(place -> world.add(piece, new Vector3f(place).rotate(tilt), tilt));
    }

    private static List<Vector3fc> tileCentres(double width, double thickness) {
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
