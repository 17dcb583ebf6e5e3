package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.COMPOUNDS;
import static dev.detent.physics.PhysicsCapability.JOINTS;
import static dev.detent.testkit.physics.PhysicsFixtures.AWAKE_BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.BLOCK;
import static dev.detent.testkit.physics.PhysicsFixtures.FLOOR;
import static dev.detent.testkit.physics.PhysicsFixtures.GRAVITY;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.UP;
import static dev.detent.testkit.physics.PhysicsFixtures.UPRIGHT;
import static dev.detent.testkit.physics.PhysicsFixtures.WORLD_END;
import static dev.detent.testkit.physics.PhysicsFixtures.X_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.Z_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.part;
import static dev.detent.testkit.physics.PhysicsFixtures.rotation;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.JointSpec.Kind;
import dev.detent.physics.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Cases for the motion that each kind of joint allows and forbids. */
final class JointCases {

    private JointCases() {}

    static void addTo(PhysicsCaseList suite) {
        PhysicsCaseList cases = suite.needing(JOINTS);
        addFreedomCases(cases);
        for (Kind kind : List.of(Kind.HINGE, Kind.BALL, Kind.DISTANCE)) {
            cases.add(
                    "a pendulum of 2 m on a " + name(kind) + " joint keeps time", world -> checkPendulum(world, kind));
        }
        for (Kind kind : List.of(Kind.FIXED, Kind.HINGE, Kind.BALL, Kind.SLIDER)) {
            cases.add(
                    "a " + name(kind) + " joint draws together ends that start apart",
                    world -> checkEndsApart(world, kind));
        }
        for (Kind kind : List.of(Kind.FIXED, Kind.HINGE, Kind.SLIDER)) {
            cases.add(
                    "a " + name(kind) + " joint bears a small body far from the origin",
                    world -> checkFarFromOrigin(world, kind));
        }
        addCollisionCases(cases);
        addAnchorCases(cases);
    }

    private static void addFreedomCases(PhysicsCaseList cases) {
        Vector3f axis = vector(0, 0.6, 0.8);
        addFreedomCase(cases, Kind.FIXED, "allows nothing", axis, ORIGIN, ORIGIN);
        addFreedomCase(cases, Kind.HINGE, "allows only turning about its axis", axis, ORIGIN, axis);
        addFreedomCase(cases, Kind.BALL, "allows any turning and nothing else", axis, ORIGIN, vector(1, -1, 2));
        addFreedomCase(cases, Kind.SLIDER, "allows only sliding along its axis", axis, axis, ORIGIN);
        cases.add("two balls with a fixed joint move as one body", world -> {
            TestBody left = world.add(AWAKE_BALL, -1, 0, 0);
            TestBody right = world.add(AWAKE_BALL, vector(1, 0, 0), rotation(1, UP));
            world.join(JointSpec.of(Kind.FIXED), left, right, ORIGIN, UP);
            right.applyImpulse(vector(0, 2.2, 0), ORIGIN);
            world.step(30);
            Vector3f momentum = new Vector3f(left.velocity).add(right.velocity);
            Expect.near("the momentum", momentum, vector(0, 2.2, 0), 0.01, "kg m/s");
            Expect.near("the spin of the ball that was not kicked", left.spin, Z_AXIS, 0.08, "rad/s");
            Expect.near("the other's centre", right.position, left.toWorld(vector(2, 0, 0)), 0.03, "m");
        });
    }

    /** The ball is given velocity and spin along every axis, and must keep only what the joint allows. */
    private static void addFreedomCase(
            PhysicsCaseList cases, Kind kind, String rule, Vector3fc axis, Vector3fc slide, Vector3fc turn) {
        cases.add("a " + name(kind) + " joint " + rule, world -> {
            Vector3f start = vector(1, 2, 3);
            Quaternionf tilt = rotation(0.8, X_AXIS);
            TestBody ball = world.add(AWAKE_BALL, start, tilt);
            world.join(JointSpec.of(kind), ball, null, start, axis);
            ball.setVelocity(1, -1, 2);
            ball.setSpin(1, -1, 2);
            world.step(60);
            Expect.near("the velocity", ball.velocity, slide, 0.03, "m/s");
            Expect.near("the angular velocity", ball.spin, turn, 0.03, "rad/s");
            Expect.near("the position after 1 s", ball.position, start.add(slide), 0.02, "m");
            Quaternionf turning = turn.length() == 0 ? new Quaternionf() : rotation(turn.length(), turn);
            Expect.rotation("the rotation after 1 s", ball.rotation, turning.mul(tilt), 0.03);
        });
    }

    private static void checkFarFromOrigin(PhysicsTestWorld world, Kind kind) {
        world.setEarthGravity();
        Vector3f place = vector(100, 2, -60);
        TestBody ball = world.add(AWAKE_BALL.withShape(new Shape.Sphere(0.1f)), place, UPRIGHT);
        world.join(JointSpec.of(kind), ball, null, place, X_AXIS);
        world.step(180);
        Expect.near("the position after 3 s", ball.position, place, 0.01, "m");
    }

    private static void checkPendulum(PhysicsTestWorld world, Kind kind) {
        world.setEarthGravity();
        BodySpec small = AWAKE_BALL.withShape(new Shape.Sphere(0.1f));
        TestBody bob = world.add(small, 2 * Math.sin(0.1), -2 * Math.cos(0.1), 0);
        if (kind == Kind.DISTANCE) {
            world.join(JointSpec.of(kind).withLimits(2, 2), bob.jointEnd(), WORLD_END);
        } else {
            world.join(JointSpec.of(kind), bob, null, ORIGIN, Z_AXIS);
        }
        List<Double> crossings = new ArrayList<>();
        for (int step = 0; step < 420; step++) {
            double before = bob.position.x;
            world.step(1);
            if (before > 0 && bob.position.x <= 0) {
                crossings.add((step + before / (before - bob.position.x)) * PhysicsTestWorld.STEP);
            }
        }
        Expect.equal("the number of leftward swings in 7 s", crossings.size(), 3);
        Expect.withinPercent("the period", (crossings.get(2) - crossings.get(0)) / 2, 2.8398, 0.5, "s");
        Expect.near("the length", bob.position.length(), 2, 0.01, "m");
    }

    /** Damping takes away whatever speed the backend gives the body in closing the gap. */
    private static void checkEndsApart(PhysicsTestWorld world, Kind kind) {
        TestBody ball = world.add(AWAKE_BALL.withDamping(3).withAngularDamping(3), 0, 0, 0);
        Quaternionf own = rotation(0.5, UP);
        Quaternionf target = rotation(0.4, vector(1, 1, 1).normalize()).mul(own);
        Vector3f anchor = vector(0.1, 0.4, 0.2);
        world.join(JointSpec.of(kind), new JointEnd(ball.id, ORIGIN, own), new JointEnd(null, anchor, target));
        world.step(120);
        Vector3f axis = new Vector3f(X_AXIS).rotate(target);
        Vector3f gap = new Vector3f(ball.position).sub(anchor);
        Expect.near("the gap between the ends", kind == Kind.SLIDER ? gap.cross(axis) : gap, ORIGIN, 0.01, "m");
        Quaternionf frame = ball.rotation.mul(own, new Quaternionf());
        if (kind == Kind.HINGE) {
            Expect.direction("the axis of the body's end", new Vector3f(X_AXIS).rotate(frame), axis);
        } else if (kind != Kind.BALL) {
            Expect.rotation("the frame of the body's end", frame, target, 0.02);
        }
    }

    private static void addCollisionCases(PhysicsCaseList cases) {
        JointSpec rail = JointSpec.of(Kind.SLIDER);
        cases.add("joined bodies collide only if the joint says so", world -> {
            TestBody floor = world.addFloor(FLOOR);
            TestBody ghost = world.add(BALL, 0, 0.6, 0);
            TestBody solid = world.add(BALL, 3, 0.6, 0);
            world.join(rail, ghost, floor, ghost.position, UP);
            world.join(rail.withCollision(true), solid, floor, solid.position, UP);
            world.step(60);
            Expect.hasFallen(ghost);
            Expect.restsAt(solid, 0.5);
        });
        cases.add("a joint parts bodies that touch already, and its removal lets them collide again", world -> {
            TestBody floor = world.addFloor(FLOOR);
            TestBody ball = world.add(BALL, 0, 0.5, 0);
            world.step(10);
            JointId joint = world.join(rail, ball, floor, ball.position, UP);
            world.step(4);
            Expect.near("the speed of fall through the floor", -ball.velocity.y, GRAVITY / 15, 0.05, "m/s");
            world.simulation.removeJoint(joint);
            world.step(60);
            Expect.restsAt(ball, 0.5);
        });
        cases.add("a joint to the world leaves collision with scenery on", world -> {
            world.addFloor(FLOOR);
            TestBody ball = world.add(BALL, 0, 0.6, 0);
            world.join(rail, ball, null, ball.position, UP);
            world.step(60);
            Expect.restsAt(ball, 0.5);
        });
    }

    private static void addAnchorCases(PhysicsCaseList cases) {
        cases.add("a chain of five hangs at its length", world -> {
            world.setEarthGravity();
            TestBody last = world.add(BLOCK, vector(0, 1, 0), rotation(1, X_AXIS));
            for (int i = 0; i < 5; i++) {
                TestBody link = world.add(AWAKE_BALL, 0, -0.5 - i, 0);
                world.join(JointSpec.of(Kind.BALL), link, last, vector(0, -i, 0), X_AXIS);
                last = link;
            }
            world.step(120);
            Expect.near("the last link's position", last.position, vector(0, -4.5, 0), 0.05, "m");
        });
        cases.add("a joint follows static scenery that is teleported", world -> {
            TestBody hook = world.add(BLOCK, 0, 2, 0);
            TestBody ball = world.add(BALL.withDamping(3), 0, 0, 0);
            world.join(JointSpec.of(Kind.FIXED), ball, hook, ORIGIN, X_AXIS);
            world.step(120);
            hook.teleport(0.5, 2, 0);
            world.step(120);
            Expect.near("the ball's position", ball.position, vector(0.5, 0, 0), 0.02, "m");
        });
        cases.needing(COMPOUNDS).add("an end stays put when a new shape moves the centre of mass", world -> {
            world.setEarthGravity();
            TestBody body = world.add(AWAKE_BALL.withDamping(4).withAngularDamping(4), 0, 0, 0);
            world.join(JointSpec.of(Kind.HINGE), body, null, ORIGIN, Z_AXIS);
            world.step(5);
            body.setShape(Shape.compound(List.of(part(BALL.shape(), 1, 0, 0))));
            world.step(240);
            Expect.near("the origin, where the hinge is", body.position, ORIGIN, 0.02, "m");
            Expect.near("the centre of mass, which hangs", body.toWorld(X_AXIS), vector(0, -1, 0), 0.05, "m");
        });
    }

    private static String name(Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }
}
