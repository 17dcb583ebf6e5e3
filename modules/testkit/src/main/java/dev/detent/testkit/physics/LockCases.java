package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.DYNAMIC_BOXES;
import static dev.detent.physics.PhysicsCapability.JOINTS;
import static dev.detent.physics.PhysicsCapability.LOCKED_AXES;
import static dev.detent.testkit.physics.PhysicsFixtures.AWAKE_BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.BLOCK;
import static dev.detent.testkit.physics.PhysicsFixtures.CUBE;
import static dev.detent.testkit.physics.PhysicsFixtures.FLOOR;
import static dev.detent.testkit.physics.PhysicsFixtures.GRAVITY;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.UP;
import static dev.detent.testkit.physics.PhysicsFixtures.UPRIGHT;
import static dev.detent.testkit.physics.PhysicsFixtures.Z_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.rotation;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.JointSpec;
import dev.detent.physics.LockedAxis;
import dev.detent.physics.Shape;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Cases for locked axes, which are the world's whatever the body's rotation. */
final class LockCases {
    private static final LockedAxis[] ROTATIONS = {LockedAxis.ROTATION_X, LockedAxis.ROTATION_Y, LockedAxis.ROTATION_Z};

    private LockCases() {}

    static void addTo(PhysicsCaseList suite) {
        PhysicsCaseList cases = suite.needing(LOCKED_AXES);
        for (LockedAxis lock : LockedAxis.values()) {
            cases.add("a lock on " + lock + " removes that part of velocities and impulses, and no other", world -> {
                BodySpec spec =
                        BALL.withLocks(lock).withVelocity(vector(1, 1, 1)).withAngularVelocity(vector(1, 1, 1));
                TestBody ball = world.add(spec, ORIGIN, rotation(1, vector(1, 2, 3)));
                ball.applyImpulse(vector(1, 2, 3), vector(0.1, 0.2, 0.3));
                world.step(60);
                Vector3f velocity = vector(2, 3, 4);
                Vector3f spin = vector(2, 3, 4);
                (lock.isRotation() ? spin : velocity).setComponent(lock.component(), 0);
                Expect.velocities(ball, velocity, spin);
                Expect.near("the position after 1 s", ball.position, velocity, 0.001, "m");
            });
        }
        cases.add("a body that is locked in Y carries a heavier one", world -> {
            world.setEarthGravity();
            TestBody shelf = world.add(BALL.withLocks(LockedAxis.X, LockedAxis.Y, LockedAxis.Z), 0, 0, 0);
            TestBody load = world.add(AWAKE_BALL.withMass(3), 0, 1.1, 0);
            world.step(90);
            Expect.near("the locked body's position", shelf.position, ORIGIN, 1e-5, "m");
            Expect.near("the height of its load", load.position.y, 1, 0.025, "m");
        });
        cases.add("a ball that cannot turn slides down a slope at g (sin - friction cos)", world -> {
            TestBody ball = onSlope(world, BALL.withFriction(0.2f).withLocks(ROTATIONS), FLOOR.withFriction(0.2f));
            Expect.withinPercent(
                    "the speed after 1 s",
                    ball.velocity.length(),
                    GRAVITY * (Math.sin(0.4) - 0.2 * Math.cos(0.4)),
                    3,
                    "m/s");
            Expect.rotation("its rotation", ball.rotation, UPRIGHT, 1e-4);
        });
        cases.add("a ball that is locked into a plane rolls in it as a free one does", world -> {
            TestBody ball =
                    onSlope(world, BALL.withLocks(LockedAxis.Z, LockedAxis.ROTATION_X, LockedAxis.ROTATION_Y), FLOOR);
            Expect.withinPercent(
                    "the speed after 1 s", ball.velocity.length(), GRAVITY * Math.sin(0.4) * 5 / 7, 3, "m/s");
            Expect.near("the distance from the plane", ball.position.z, 0, 1e-5, "m");
        });
        cases.add("a ball that can only move along Y rests on a slope", world -> {
            TestBody ball = onSlope(
                    world, AWAKE_BALL.withFriction(0).withLocks(LockedAxis.X, LockedAxis.Z), FLOOR.withFriction(0));
            Expect.restsAt(ball, 0.5 * Math.cos(0.4));
        });
        cases.needing(DYNAMIC_BOXES).add("a box that cannot tip stays on a ledge that it overhangs", world -> {
            world.setEarthGravity();
            world.add(BLOCK, 0, 0, 0);
            TestBody box = world.add(
                    CUBE.withSleep(false).withLocks(LockedAxis.ROTATION_X, LockedAxis.ROTATION_Z), 0.8, 1.1, 0);
            world.step(120);
            Expect.restsAt(box, 1);
            Expect.rotation("its rotation", box.rotation, UPRIGHT, 0.01);
        });
        cases.needing(DYNAMIC_BOXES)
                .add("a teleported body turns about its free axis with the inertia about that", world -> {
                    BodySpec plank = BodySpec.of(new Shape.Box(3, 1, 1))
                            .withMass(12)
                            .withLocks(LockedAxis.ROTATION_X, LockedAxis.ROTATION_Z);
                    TestBody body = world.add(plank, 0, 0, 0);
                    body.teleport(ORIGIN, rotation(Math.PI / 4, Z_AXIS));
                    body.applyImpulse(ORIGIN, vector(0, 6, 0));
                    world.step(1);
                    // Its moments are 2 about its length and 10 across, so 6 about an axis halfway between.
                    Expect.near("the angular velocity", body.spin, UP, 0.02, "rad/s");
                });
        cases.needing(JOINTS).add("a locked body holds a pendulum", world -> {
            world.setEarthGravity();
            TestBody post = world.add(BALL.withLocks(LockedAxis.values()), 0, 0, 0);
            TestBody bob = world.add(BALL, 2, 0, 0);
            world.join(JointSpec.of(JointSpec.Kind.HINGE), bob, post, ORIGIN, Z_AXIS);
            world.step(90, () -> Expect.near("the pendulum's length", bob.position.length(), 2, 0.03, "m"));
            Expect.near("the locked body's position", post.position, ORIGIN, 1e-5, "m");
            Expect.between("the X of the weight after half a swing", bob.position.x, -2.03, -1.8, "m");
        });
    }

    /** Lets a ball go on a slope of 0.4 rad for 1 s. */
    private static TestBody onSlope(PhysicsTestWorld world, BodySpec ball, BodySpec floor) {
        world.setEarthGravity();
        Quaternionf tilt = rotation(0.4, Z_AXIS);
        world.add(floor, vector(0, -1, 0).rotate(tilt), tilt);
        TestBody body = world.add(ball, vector(0, 0.5, 0).rotate(tilt), UPRIGHT);
        world.step(60);
        return body;
    }
}
