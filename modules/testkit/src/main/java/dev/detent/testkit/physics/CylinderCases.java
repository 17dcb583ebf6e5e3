package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.CYLINDERS;
import static dev.detent.physics.PhysicsCapability.RAY_CASTS;
import static dev.detent.physics.PhysicsCapability.SMOOTH_SEAMS;
import static dev.detent.testkit.physics.PhysicsFixtures.BLOCK;
import static dev.detent.testkit.physics.PhysicsFixtures.DOWN;
import static dev.detent.testkit.physics.PhysicsFixtures.FLOOR;
import static dev.detent.testkit.physics.PhysicsFixtures.GRAVITY;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.UP;
import static dev.detent.testkit.physics.PhysicsFixtures.UPRIGHT;
import static dev.detent.testkit.physics.PhysicsFixtures.X_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.Z_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.boxHull;
import static dev.detent.testkit.physics.PhysicsFixtures.gridMesh;
import static dev.detent.testkit.physics.PhysicsFixtures.rotation;
import static dev.detent.testkit.physics.PhysicsFixtures.staticBody;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.CompoundShape;
import dev.detent.physics.Shape;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;

/** Cases for what sets a cylinder apart. The suites that run once for each kind of shape cover it too. */
final class CylinderCases {
    private static final BodySpec WHEEL = BodySpec.of(new Shape.Cylinder(0.5f, 0.4f));

    /** It lays the axis along Z. */
    private static final Quaternionfc LYING = rotation(Math.PI / 2, X_AXIS);

    private static final List<BodySpec> FLOORS =
            List.of(FLOOR, staticBody(boxHull(vector(100, 2, 100), ORIGIN)), staticBody(gridMesh(100, 50)));

    private CylinderCases() {}

    static void addTo(PhysicsCaseList suite) {
        PhysicsCaseList cases = suite.needing(CYLINDERS);
        cases.add("its moments of inertia are those of a solid cylinder", world -> {
            TestBody body = world.add(BodySpec.of(new Shape.Cylinder(0.5f, 3)).withMass(16), 0, 0, 0);
            body.applyImpulse(ORIGIN, vector(13, 2, 13));
            world.stepBy(1e-4f);
            Expect.near("the angular velocity", body.spin, vector(1, 1, 1), 0.01, "rad/s");
        });
        for (BodySpec slope : FLOORS) {
            String name = "a cylinder rolls down a " + TestBody.shapeName(slope) + " at two thirds of g sin(slope)";
            cases.needing(slope).add(name, world -> {
                Quaternionf tilt = rotation(0.3, Z_AXIS);
                addFloor(world, slope, tilt);
                TestBody wheel = world.add(WHEEL, vector(0.1, 0.5, 0.3).rotate(tilt), LYING);
                world.step(180);
                double speed = 3 * GRAVITY * Math.sin(0.3) * 2 / 3;
                Expect.near(
                        "the velocity after 3 s",
                        wheel.velocity,
                        vector(-speed, 0, 0).rotate(tilt),
                        0.03 * speed,
                        "m/s");
                Expect.withinPercent("the angular velocity", wheel.spin.z, speed / 0.5, 3, "rad/s");
            });
        }
        BodySpec asPart = BodySpec.of(Shape.compound(List.of(new CompoundShape.Part(WHEEL.shape(), ORIGIN, LYING))));
        for (float speed : new float[] {0.3f, 3, 15}) {
            for (BodySpec floor : FLOORS) {
                cases.needing(floor)
                        .add("it keeps rolling at " + speed + " m/s on a " + TestBody.shapeName(floor), world -> {
                            addFloor(world, floor, UPRIGHT);
                            expectRolling(world, WHEEL, LYING, speed);
                        });
            }
        }
        cases.needing(asPart).add("it keeps rolling as a part of a compound", world -> {
            world.addFloor(FLOOR);
            expectRolling(world, asPart, UPRIGHT, 3);
        });
        cases.needing(SMOOTH_SEAMS).add("it keeps rolling over tiles", world -> {
            world.setEarthGravity();
            for (int tile = 0; tile < 12; tile++) {
                world.add(BLOCK, tile, -0.5, 0);
            }
            expectRolling(world, WHEEL, LYING, 3);
        });
        cases.add("a roller in the groove between two others keeps its spin without friction", world -> {
            world.setEarthGravity();
            BodySpec roller = staticBody(WHEEL.shape()).withFriction(0);
            world.add(roller, vector(-0.6, 0, 0), LYING);
            world.add(roller, vector(0.6, 0, 0), LYING);
            TestBody top =
                    world.add(WHEEL.withFriction(0).withAngularVelocity(vector(0, 0, 1)), vector(0, 0.8, 0), LYING);
            world.step(180);
            Expect.near("the position", top.position, vector(0, 0.8, 0), 0.01, "m");
            Expect.withinPercent("the angular velocity", top.spin.z, 1, 3, "rad/s");
        });
        cases.add("a coin lies flat, and a pole lies on its side", world -> {
            world.addFloor(FLOOR);
            TestBody coin =
                    world.add(BodySpec.of(new Shape.Cylinder(0.5f, 0.02f)), vector(0, 0.4, 0), rotation(0.5, X_AXIS));
            TestBody pole = world.add(BodySpec.of(new Shape.Cylinder(0.05f, 5)), vector(3, 0.1, 0), LYING);
            world.step(180);
            Expect.restsAt(coin, 0.01);
            Expect.restsAt(pole, 0.05);
        });
        cases.add("a cylinder of any size can be added and stepped", world -> {
            world.addFloor(FLOOR);
            TestBody needle = world.add(BodySpec.of(new Shape.Cylinder(0.001f, 1e4f)), 500, 6000, 0);
            TestBody sheet = world.add(BodySpec.of(new Shape.Cylinder(1e4f, 0.001f)), 0, -500, 0);
            world.step(60);
            Expect.near("the needle's speed", needle.velocity.y, -GRAVITY, 0.01, "m/s");
            Expect.near("the sheet's speed", sheet.velocity.y, -GRAVITY, 0.01, "m/s");
        });
        cases.needing(RAY_CASTS).add("a ray meets the round side and the flat cap", world -> {
            TestBody post = world.add(staticBody(new Shape.Cylinder(1, 2)), 0, 0, 0);
            Expect.near(
                    "the distance to the side",
                    world.raycast(vector(-5, 0.9, 0.6), X_AXIS, 10).on(post).distance(),
                    4.2,
                    QueryHits.TOLERANCE,
                    "m");
            world.raycast(vector(0.6, 5, 0.6), DOWN, 10).on(post).expect(4, UP);
            world.raycast(vector(0.75, 5, 0.75), DOWN, 10).expectOnly();
        });
    }

    /** Turns gravity on, and adds a floor whose surface goes through the origin. */
    private static void addFloor(PhysicsTestWorld world, BodySpec floor, Quaternionfc tilt) {
        world.setEarthGravity();
        world.add(floor, vector(0, floor.shape().isConvex() ? -1 : 0, 0).rotate(tilt), tilt);
    }

    private static void expectRolling(PhysicsTestWorld world, BodySpec spec, Quaternionfc rotation, float speed) {
        BodySpec rolling = spec.withVelocity(vector(speed, 0, 0)).withAngularVelocity(vector(0, 0, -2 * speed));
        TestBody wheel = world.add(rolling, vector(0, 0.5, 0.1), rotation);
        world.step(180, () -> Expect.near("the height", wheel.position.y, 0.5, 0.005, "m"));
        Expect.withinPercent("the speed after 3 s", wheel.velocity.x, speed, 3, "m/s");
    }
}
