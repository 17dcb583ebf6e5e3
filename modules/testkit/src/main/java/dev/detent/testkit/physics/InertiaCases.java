package dev.detent.testkit.physics;

import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.UP;
import static dev.detent.testkit.physics.PhysicsFixtures.UPRIGHT;
import static dev.detent.testkit.physics.PhysicsFixtures.X_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.Z_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.boxHull;
import static dev.detent.testkit.physics.PhysicsFixtures.dumbbell;
import static dev.detent.testkit.physics.PhysicsFixtures.part;
import static dev.detent.testkit.physics.PhysicsFixtures.rotation;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.CompoundShape;
import dev.detent.physics.Shape;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Cases for impulses, and for the inertia and centre of mass of each shape. */
final class InertiaCases {
    private static final float MASS = 6;

    private InertiaCases() {}

    static void addTo(PhysicsCaseList cases) {
        addImpulseCases(cases);
        addMomentCases(cases);
        Vector3f size = vector(1, 0.5, 0.5);
        addOffCentreCases(cases, "hull", boxHull(size, X_AXIS));
        // Volumes of 8 to 1 put the centre at 1.
        Shape small = new Shape.Sphere(0.25f);
        addOffCentreCases(
                cases, "compound", Shape.compound(List.of(part(BALL.shape(), 1.25, 0, 0), part(small, -1, 0, 0))));
    }

    private static void addImpulseCases(PhysicsCaseList cases) {
        cases.add("impulses add up, act once, and are divided by mass and inertia", world -> {
            TestBody ball = world.add(BALL.withMass(4).withVelocity(X_AXIS), ORIGIN, rotation(1, Z_AXIS));
            ball.applyImpulse(vector(8, 0, 0), vector(0, 1.5, 0));
            ball.applyImpulse(vector(0, 0, 4), vector(0, 0.5, 0));
            world.step(3, () -> Expect.velocities(ball, vector(3, 0, 1), vector(0, 5, 0)));
        });
        cases.add("an impulse acts at once, so a velocity set after it replaces it", world -> {
            TestBody ball = world.add(BALL, 0, 0, 0);
            ball.applyImpulse(vector(8, 0, 0), vector(1, 0, 0));
            ball.setVelocity(0, 1, 0);
            ball.setSpin(0, 2, 0);
            ball.applyImpulse(Z_AXIS, ORIGIN);
            world.step(1);
            Expect.velocities(ball, vector(0, 1, 1), vector(0, 2, 0));
        });
        cases.add("a new shape keeps the mass and velocities, and brings its own inertia", world -> {
            TestBody ball = world.add(BALL.withMass(5).withVelocity(X_AXIS).withAngularVelocity(UP), 0, 0, 0);
            world.step(1);
            ball.setShape(new Shape.Sphere(1));
            ball.applyImpulse(vector(5, 0, 0), vector(0, 2, 0));
            world.step(1);
            Expect.velocities(ball, vector(2, 0, 0), vector(0, 2, 0));
        });
    }

    /** The expected moments are for one kilogram. */
    private static void addMomentCases(PhysicsCaseList cases) {
        Shape box = new Shape.Box(1, 2, 3);
        Vector3f ofBox = vector(13, 10, 5).div(12);
        addMomentCases(cases, "box", box, UPRIGHT, ofBox);
        addMomentCases(cases, "hull", boxHull(vector(1, 2, 3), vector(0.5, -1, 2)), UPRIGHT, ofBox);
        // A radius of 0.5 and a shaft of 1 m put 60% of the mass in the shaft.
        addMomentCases(cases, "capsule", new Shape.Capsule(0.5f, 2), UPRIGHT, vector(0.3025, 0.115, 0.3025));
        addMomentCases(cases, "compound of two balls", dumbbell(), UPRIGHT, vector(0.1, 1.1, 1.1));
        Quaternionf askew = rotation(0.7, vector(1, 2, 3).normalize());
        Shape turnedBox = Shape.compound(List.of(new CompoundShape.Part(box, UP, askew)));
        addMomentCases(cases, "compound of a turned box", turnedBox, askew, ofBox);
    }

    private static void addMomentCases(
            PhysicsCaseList cases, String name, Shape shape, Quaternionfc principal, Vector3fc moments) {
        BodySpec spec = BodySpec.of(shape).withMass(MASS);
        cases.needing(spec).add("a " + name + " has the inertia of its volume, and it turns along", world -> {
            Quaternionf pose = rotation(1.1, vector(2, -1, 1).normalize());
            for (int axis = 0; axis < 3; axis++) {
                TestBody body = world.add(spec, vector(20 * axis, 0, 0), pose);
                Vector3f along =
                        new Vector3f().setComponent(axis, 1).rotate(principal).rotate(pose);
                body.applyImpulse(ORIGIN, along.mul(MASS * moments.get(axis), new Vector3f()));
                world.step(1);
                Expect.near("the spin about principal axis " + axis, body.spin, along, 0.02, "rad/s");
            }
        });
    }

    /** The shape's centre of mass is 1 m along X from its origin. */
    private static void addOffCentreCases(PhysicsCaseList suite, String name, Shape shape) {
        BodySpec spec = BodySpec.of(shape);
        PhysicsCaseList cases = suite.needing(spec);
        cases.add("an off-centre " + name + " spins about its centre of mass", world -> {
            TestBody body =
                    world.add(spec.withAngularVelocity(vector(0, Math.PI, 0)), vector(5, 0, 0), rotation(Math.PI, UP));
            world.step(60);
            Expect.near("the origin after half a turn", body.position, vector(3, 0, 0), 0.02, "m");
            Expect.near("the velocity of the centre of mass", body.velocity, ORIGIN, 0.001, "m/s");
        });
        cases.add("an impulse does not turn an off-centre " + name + ", and a teleport places its origin", world -> {
            TestBody body = world.add(spec, 0, 0, 0);
            body.teleport(vector(0, 3, 0), rotation(1, UP));
            body.applyImpulse(vector(0, 6, 0), ORIGIN);
            world.step(10);
            Expect.velocities(body, vector(0, 6, 0), ORIGIN);
            Expect.near("the origin", body.position, vector(0, 4, 0), 0.001, "m");
        });
        cases.add("a body that becomes an off-centre " + name + " keeps its origin", world -> {
            TestBody body = world.add(BALL, 0, 2, 0);
            body.setShape(shape);
            body.setSpin(0, Math.PI, 0);
            world.step(60);
            Expect.near("the origin after half a turn", body.position, vector(2, 2, 0), 0.02, "m");
        });
    }
}
