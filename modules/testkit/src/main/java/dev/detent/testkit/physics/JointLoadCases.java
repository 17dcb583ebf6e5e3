package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.BREAKABLE_JOINTS;
import static dev.detent.physics.PhysicsCapability.JOINTS;
import static dev.detent.physics.PhysicsCapability.SLIDER_MOTORS;
import static dev.detent.physics.PhysicsCapability.SWING_LIMITS;
import static dev.detent.testkit.physics.PhysicsFixtures.AWAKE_BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.BLOCK;
import static dev.detent.testkit.physics.PhysicsFixtures.FLOOR;
import static dev.detent.testkit.physics.PhysicsFixtures.GRAVITY;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.UP;
import static dev.detent.testkit.physics.PhysicsFixtures.UPRIGHT;
import static dev.detent.testkit.physics.PhysicsFixtures.WORLD_END;
import static dev.detent.testkit.physics.PhysicsFixtures.X_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.Z_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.rotation;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.JointSpec.Kind;
import dev.detent.physics.Motion;
import dev.detent.physics.PhysicsCapability;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Cases for the loads from which the SDK decides that a joint breaks. Each joint holds a body of 10 kg. */
final class JointLoadCases {
    private static final BodySpec LOAD = AWAKE_BALL.withMass(10);
    private static final double WEIGHT = 10 * GRAVITY;
    private static final Vector3fc CARRYING = vector(0, WEIGHT, 0);

    private JointLoadCases() {}

    static void addTo(PhysicsCaseList suite) {
        PhysicsCaseList cases = suite.needing(JOINTS, BREAKABLE_JOINTS);
        JointSpec hinge = JointSpec.of(Kind.HINGE);
        JointSpec slider = JointSpec.of(Kind.SLIDER);
        addHolding(cases, "a fixed joint", JointSpec.of(Kind.FIXED), Z_AXIS, 0);
        addHolding(cases, "a fixed joint", JointSpec.of(Kind.FIXED), Z_AXIS, 0.5);
        addHolding(cases, "a ball joint", JointSpec.of(Kind.BALL), Z_AXIS, 0);
        addHolding(cases, "an upright hinge", hinge, UP, 0.5);
        addHolding(cases, "a hinge at its limit", hinge.withLimits(0, 1), Z_AXIS, 0.5);

        addHolding(cases, "a hinge's spring", hinge.withSpring(2000, 100), Z_AXIS, 0.5);
        addHolding(cases, "a level slider", slider, Z_AXIS, 0.5);
        addHolding(cases, "a slider at its limit", slider.withLimits(0, 1), UP, 0);

        addHolding(cases, "a slider's spring", slider.withSpring(2000, 200), UP, 0);
        cases.needing(SLIDER_MOTORS).add("what a motor holds is no part of the load", world -> {
            world.setEarthGravity();
            JointId turning =
                    world.join(breakable(hinge.withMotor(0, 1000)), world.add(LOAD, 0.5, 0, 0), null, ORIGIN, Z_AXIS);
            JointId lifting = world.join(
                    breakable(slider.withMotor(0, 1000)), world.add(LOAD, 5, 0, 0), null, vector(5, 0, 0), UP);
            world.step(60);
            expectLoad(world, turning, CARRYING, ORIGIN);
            expectLoad(world, lifting, ORIGIN, ORIGIN);
        });
        addMoving(cases);
        JointSpec rope = JointSpec.of(Kind.DISTANCE);
        for (JointSpec spec : List.of(
                rope.withLimits(0, 2),
                rope.withLimits(0, 9).withSpring(2000, 200).withRestLength(2))) {
            String name =
                    "a distance joint " + (spec.hasSpring() ? "with" : "without") + " a spring carries the weight";
            cases.needing(spec.needs().toArray(PhysicsCapability[]::new)).add(name, world -> {
                world.setEarthGravity();
                JointId joint =
                        world.join(breakable(spec), world.add(LOAD, 0, -2, 0).jointEnd(), WORLD_END);
                world.step(90);
                expectLoad(world, joint, CARRYING, ORIGIN);
            });
        }
        cases.add("each link of a chain carries what hangs below it, and a falling chain nothing", world -> {
            world.setEarthGravity();
            JointSpec ball = JointSpec.of(Kind.BALL);
            // A contact elsewhere must not count.
            world.add(FLOOR, 0, -50, 0);
            world.add(LOAD, 5, -48.5, 0);
            TestBody upper = world.add(LOAD, 0, -1, 0);
            JointId top = world.join(breakable(ball), upper, null, ORIGIN, UP);
            JointId middle = world.join(breakable(ball), upper, world.add(LOAD, 0, -3, 0), vector(0, -2, 0), UP);
            world.step(60);
            expectLoad(world, top, vector(0, 2 * WEIGHT, 0), ORIGIN);
            expectLoad(world, middle, vector(0, -WEIGHT, 0), ORIGIN);
            world.simulation.removeJoint(top);
            world.step(30);
            expectLoad(world, middle, ORIGIN, ORIGIN);
        });
        cases.add("a joint between two bodies that spin carries the centripetal force, and no torque", world -> {
            BodySpec spinning = LOAD.withAngularVelocity(vector(0, 1, 0));
            TestBody one = world.add(spinning.withVelocity(vector(0, 0, -1)), 41, 0, 0);
            TestBody other = world.add(spinning.withVelocity(vector(0, 0, 1)), 39, 0, 0);
            JointId joint = world.join(breakable(JointSpec.of(Kind.FIXED)), one, other, vector(40, 0, 0), UP);
            world.step(30);
            expectLoad(world, joint, vector(-10, 0, 0).rotate(one.rotation), ORIGIN);
        });
        for (Motion motion : List.of(Motion.STATIC, Motion.KINEMATIC)) {
            for (boolean wallFirst : new boolean[] {true, false}) {
                cases.add(
                        "a bracket on a " + motion + " wall, named " + (wallFirst ? "first" : "second")
                                + ", carries its weight",
                        world -> {
                            world.setEarthGravity();
                            TestBody wall = world.add(BLOCK.withMotion(motion), vector(3, 2, 1), rotation(1, UP));
                            TestBody load = world.add(LOAD, 5, 2, 1);
                            JointSpec weld = JointSpec.of(Kind.FIXED);
                            JointId joint = world.join(
                                    breakable(weld),
                                    wallFirst ? wall : load,
                                    wallFirst ? load : wall,
                                    vector(4.5, 2, 1),
                                    UP);
                            world.step(60);
                            double onFirst = wallFirst ? -WEIGHT : WEIGHT;
                            expectLoad(world, joint, vector(0, onFirst, 0), vector(0, 0, onFirst / 2));
                        });
            }
        }
        cases.add("an impulse counts as a force over the step", world -> {
            TestBody body = world.add(LOAD, 0, 0, 0);
            JointId joint = world.join(breakable(JointSpec.of(Kind.FIXED)), body, null, ORIGIN, UP);
            body.applyImpulse(vector(5, 0, 0), vector(0, 2, 0));
            world.stepBy(0.01f);
            expectLoad(world, joint, vector(-500, 0, 0), vector(0, -200, 0));
        });
    }

    /** Each body's centre is further along X than its anchor by the arm. There are five, as solvers work in fours. */
    private static void addHolding(PhysicsCaseList cases, String name, JointSpec spec, Vector3fc axis, double arm) {
        cases.needing(spec.needs().toArray(PhysicsCapability[]::new))
                .add(name + " carries a weight on an arm of " + arm + " m", world -> {
                    world.setEarthGravity();
                    List<JointId> joints = new ArrayList<>();
                    for (int x = 0; x < 50; x += 10) {
                        joints.add(world.join(
                                breakable(spec), world.add(LOAD, x + arm, 3, 0), null, vector(x, 3, 0), axis));
                    }
                    world.step(90);
                    joints.forEach(joint -> expectLoad(world, joint, CARRYING, vector(0, 0, WEIGHT * arm)));
                });
    }

    /** Checks that a breakable joint moves as its kind does. */
    private static void addMoving(PhysicsCaseList cases) {
        for (float upper : new float[] {1, 3}) {
            cases.add("a breakable hinge's motor runs up to a limit of " + upper + " rad, and back", world -> {
                TestBody wheel = world.add(LOAD, 0, 0, 0);
                JointId joint = world.join(
                        breakable(JointSpec.of(Kind.HINGE).withLimits(-2, upper).withMotor(2, 500)),
                        wheel,
                        null,
                        ORIGIN,
                        Z_AXIS);
                world.step(15);
                Expect.near("the angular velocity", wheel.spin, vector(0, 0, 2), 0.04, "rad/s");
                world.step(105);
                Expect.near("the angle at the upper limit", wheel.angleAbout(Z_AXIS), upper, 0.02, "rad");
                world.simulation.setMotor(joint, -4, 500);
                world.step(105);
                Expect.near("the angle at the lower limit", wheel.angleAbout(Z_AXIS), -2, 0.02, "rad");
            });
        }
        cases.add("a breakable slider slides to its limit, and holds the other axes", world -> {
            TestBody body = world.add(LOAD.withVelocity(vector(2, 1, 1)).withAngularVelocity(vector(1, 1, 1)), 0, 0, 0);
            world.join(breakable(JointSpec.of(Kind.SLIDER).withLimits(-2, 1)), body, null, ORIGIN, X_AXIS);
            world.step(60);
            Expect.near("the position", body.position, X_AXIS, 0.02, "m");
            Expect.rotation("the rotation", body.rotation, UPRIGHT, 0.01);
        });
        cases.needing(SWING_LIMITS).add("a breakable ball joint carries a weight at its cone", world -> {
            world.setEarthGravity();
            TestBody body = world.add(LOAD.withDamping(2), 0.5, 0, 0);
            JointId joint =
                    world.join(breakable(JointSpec.of(Kind.BALL).withSwingLimit(0.5f)), body, null, ORIGIN, X_AXIS);
            world.step(120);
            expectLoad(world, joint, CARRYING, vector(0, 0, WEIGHT * 0.5 * Math.cos(0.5)));
        });
    }

    /** Every case loads it far above its limits, since only the SDK breaks joints. */
    private static JointSpec breakable(JointSpec spec) {
        return spec.withBreakForce(1).withBreakTorque(1);
    }

    private static void expectLoad(PhysicsTestWorld world, JointId joint, Vector3fc force, Vector3fc torque) {
        Vector3f foundForce = new Vector3f(777);
        Vector3f foundTorque = new Vector3f(777);
        world.simulation.jointLoad(joint, foundForce, foundTorque);
        Expect.near("the force", foundForce, force, 0.03 * force.length() + 0.5, "N");
        Expect.near("the torque", foundTorque, torque, 0.03 * torque.length() + 0.5, "N m");
    }
}
