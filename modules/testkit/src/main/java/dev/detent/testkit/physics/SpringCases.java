package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.JOINTS;
import static dev.detent.physics.PhysicsCapability.SLEEPING;
import static dev.detent.physics.PhysicsCapability.SPRINGS;
import static dev.detent.testkit.physics.PhysicsFixtures.AWAKE_BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.GRAVITY;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.UP;
import static dev.detent.testkit.physics.PhysicsFixtures.UPRIGHT;
import static dev.detent.testkit.physics.PhysicsFixtures.X_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.Z_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;
import static dev.detent.testkit.physics.PhysicsTestWorld.STEP;

import dev.detent.physics.BodySpec;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointSpec;
import dev.detent.physics.JointSpec.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleSupplier;
import org.joml.Vector3f;

/** Cases for springs. Each body has a mass or a moment of inertia of 2. */
final class SpringCases {
    private static final BodySpec WEIGHT = AWAKE_BALL.withMass(2);
    private static final BodySpec FLYWHEEL = AWAKE_BALL.withMass(20);

    private SpringCases() {}

    static void addTo(PhysicsCaseList suite) {
        PhysicsCaseList cases = suite.needing(JOINTS, SPRINGS);
        for (Kind kind : List.of(Kind.SLIDER, Kind.DISTANCE)) {
            String name = "a " + kind.name().toLowerCase(Locale.ROOT) + " spring";
            cases.add(name + " swings on with a period of 2 pi sqrt(m / k)", world -> {
                TestBody weight = hang(world, kind, WEIGHT.withVelocity(vector(0, 1, 0)), 50, 0);
                expectSwing(world, () -> weight.position.y, 5, 0.2);
            });
            for (float stiffness : new float[] {50, 2000, 1e8f}) {
                cases.add(name + " of " + stiffness + " N/m rests at a stretch of m g / k", world -> {
                    world.setEarthGravity();
                    TestBody weight = hang(world, kind, WEIGHT, stiffness, 2 * (float) Math.sqrt(stiffness));
                    world.step(180);
                    double stretch = 2 * GRAVITY / stiffness;
                    Expect.near("the stretch", -weight.position.y, stretch, 0.01 * stretch + 0.002, "m");
                });
            }
            cases.add(name + " with damping alone lets a weight sink at m g / c", world -> {
                world.setEarthGravity();
                TestBody weight = hang(world, kind, WEIGHT, 0, 20);
                world.step(60);
                float before = weight.position.y;
                world.step(60);
                Expect.withinPercent("the fall in 1 s", before - weight.position.y, 2 * GRAVITY / 20, 2, "m");
            });
            cases.needing(SLEEPING).add(name + " falls asleep at its resting stretch", world -> {
                world.setEarthGravity();
                TestBody weight = hang(world, kind, WEIGHT.withSleep(true), 200, 20);
                world.stepUntilAsleep();
                Expect.near("the stretch", -weight.position.y, 2 * GRAVITY / 200, 0.01, "m");
            });
        }
        cases.add("a spring between two free bodies swings with their reduced mass", world -> {
            TestBody one = world.add(WEIGHT.withMass(4).withVelocity(vector(0.5, 0, 0)), 2, 0, 0);
            TestBody other = world.add(WEIGHT.withMass(4).withVelocity(vector(-0.5, 0, 0)), 0, 0, 0);
            world.join(JointSpec.of(Kind.SLIDER).withSpring(50, 0), one, other, vector(1, 0, 0), X_AXIS);
            expectSwing(world, () -> one.position.x - other.position.x - 2, 5, 0.2);
        });
        cases.add("springs of every kind rest at their own stretch when there are many", world -> {
            world.setEarthGravity();
            List<TestBody> weights = new ArrayList<>();
            for (int i = 0; i < 15; i++) {
                TestBody weight = world.add(WEIGHT, 10 * i, 0, 0);
                Vector3f anchor = vector(10 * i, 0, 0);
                switch (i / 5) {
                    case 0 -> world.join(JointSpec.of(Kind.SLIDER).withSpring(400, 40), weight, null, anchor, UP);
                    case 1 ->
                        world.join(
                                JointSpec.of(Kind.HINGE).withSpring(100, 10),
                                weight,
                                null,
                                anchor.sub(0.5f, 0, 0),
                                Z_AXIS);
                    default ->
                        world.join(
                                JointSpec.of(Kind.DISTANCE)
                                        .withSpring(400, 40)
                                        .withRestLength(3)
                                        .withLimits(0, 9),
                                weight.jointEnd(),
                                new JointEnd(null, anchor.add(0, 3, 0), UPRIGHT));
                }
                weights.add(weight);
            }
            world.step(120);
            weights.forEach(weight ->
                    Expect.withinPercent("the sag of " + weight, -weight.position.y, 2 * GRAVITY / 400, 4, "m"));
        });
        cases.add("a limit stops a spring that is too weak", world -> {
            world.setEarthGravity();
            TestBody weight = world.add(WEIGHT, 0, 0, 0);
            world.join(JointSpec.of(Kind.SLIDER).withSpring(10, 5).withLimits(-0.5f, 0.1f), weight, null, ORIGIN, UP);
            world.step(120);
            Expect.near("the offset", weight.position.y, -0.5, 0.01, "m");
        });
        cases.add("a hinge spring swings on with a period of 2 pi sqrt(I / k)", world -> {
            TestBody wheel = world.add(FLYWHEEL.withAngularVelocity(vector(0, 0, 10)), 0, 0, 0);
            world.join(JointSpec.of(Kind.HINGE).withSpring(50, 0), wheel, null, ORIGIN, Z_AXIS);
            expectSwing(world, () -> wheel.angleAbout(Z_AXIS), 5, 2);
        });
        for (float angle : new float[] {0.3f, -2}) {
            cases.add("a hinge spring with uneven limits gives way to a torque by " + angle + " rad", world -> {
                TestBody wheel = world.add(FLYWHEEL, 0, 0, 0);
                world.join(
                        JointSpec.of(Kind.HINGE).withSpring(50, 20).withLimits(-2.5f, 1), wheel, null, ORIGIN, Z_AXIS);
                wheel.pushForTwoSeconds(ORIGIN, vector(0, 0, 50 * angle));
                Expect.withinPercent("the angle", wheel.angleAbout(Z_AXIS), angle, 2, "rad");
            });
        }
        cases.add("a hinge's motor winds its spring up to the motor's torque", world -> {
            TestBody wheel = world.add(FLYWHEEL, 0, 0, 0);
            world.join(JointSpec.of(Kind.HINGE).withSpring(50, 20).withMotor(2, 25), wheel, null, ORIGIN, Z_AXIS);
            world.step(180);
            Expect.withinPercent("the angle", wheel.angleAbout(Z_AXIS), 0.5, 3, "rad");
        });
    }

    /** Hangs a body at the origin on an upright spring that is at rest. */
    private static TestBody hang(PhysicsTestWorld world, Kind kind, BodySpec spec, float stiffness, float damping) {
        TestBody weight = world.add(spec, 0, 0, 0);
        JointSpec spring = JointSpec.of(kind).withSpring(stiffness, damping);
        if (kind == Kind.SLIDER) {
            world.join(spring, weight, null, ORIGIN, UP);
        } else {
            world.join(
                    spring.withRestLength(3).withLimits(0, 1e4f),
                    weight.jointEnd(),
                    new JointEnd(null, vector(0, 3, 0), UPRIGHT));
        }
        return weight;
    }

    /** Checks the first three periods of a value that has just left zero upwards. */
    private static void expectSwing(
            PhysicsTestWorld world, DoubleSupplier value, double radiansPerSecond, double amplitude) {
        double before = 0;
        double highest = 0;
        int periods = 0;
        for (int step = 0; step < 600; step++) {
            world.step(1);
            double now = value.getAsDouble();
            highest = periods == 2 ? Math.max(highest, now) : 0;
            if (before < 0 && now >= 0 && ++periods == 3) {
                double seconds = (step + before / (before - now)) * STEP;
                Expect.withinPercent("the period", seconds / 3, 2 * Math.PI / radiansPerSecond, 1, "s");
                Expect.between("the third swing over the first", highest / amplitude, 0.8, 1.02, "");
                return;
            }
            before = now;
        }
        throw new AssertionError("Expected three swings within 10 s, but found " + periods + ".");
    }
}
