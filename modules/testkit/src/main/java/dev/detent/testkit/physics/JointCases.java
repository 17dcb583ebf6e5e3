package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.COMPOUNDS;
import static dev.detent.physics.PhysicsCapability.JOINTS;
import static dev.detent.testkit.physics.Props.BALL;
import static dev.detent.testkit.physics.Props.BLOCK;
import static dev.detent.testkit.physics.Props.FLOOR;
import static dev.detent.testkit.physics.Props.GRAVITY;
import static dev.detent.testkit.physics.Props.ORIGIN;
import static dev.detent.testkit.physics.Props.UP;
import static dev.detent.testkit.physics.Props.UPRIGHT;
import static dev.detent.testkit.physics.Props.X_AXIS;
import static dev.detent.testkit.physics.Props.Z_AXIS;
import static dev.detent.testkit.physics.Props.part;
import static dev.detent.testkit.physics.Props.turned;
import static dev.detent.testkit.physics.Props.vector;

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

/** What each kind of joint allows and forbids. */
final class JointCases {
    static final BodySpec RESTLESS_BALL = BALL.withSleep(false);

    private JointCases() {}

    static void addTo(Cases suite) {
        Cases cases = suite.needing(JOINTS);
        freedoms(cases);
        for (Kind kind : List.of(Kind.HINGE, Kind.BALL, Kind.DISTANCE)) {
            cases.add("a pendulum of 2 m on a " + name(kind) + " joint keeps time", bench -> pendulum(bench, kind));
        }
        for (Kind kind : List.of(Kind.FIXED, Kind.HINGE, Kind.BALL, Kind.SLIDER)) {
            cases.add("a " + name(kind) + " joint draws together ends that start apart", bench -> apart(bench, kind));
        }
        for (Kind kind : List.of(Kind.FIXED, Kind.HINGE, Kind.SLIDER)) {
            cases.add("a " + name(kind) + " joint bears a small body far from the origin", bench -> far(bench, kind));
        }
        collision(cases);
        anchors(cases);
    }

    private static void freedoms(Cases cases) {
        Vector3f axis = vector(0, 0.6, 0.8);
        freedom(cases, Kind.FIXED, "allows nothing", axis, ORIGIN, ORIGIN);
        freedom(cases, Kind.HINGE, "allows only turning about its axis", axis, ORIGIN, axis);
        freedom(cases, Kind.BALL, "allows any turning and nothing else", axis, ORIGIN, vector(1, -1, 2));
        freedom(cases, Kind.SLIDER, "allows only sliding along its axis", axis, axis, ORIGIN);
        cases.add("two balls with a fixed joint move as one body", bench -> {
            Probe left = bench.add(RESTLESS_BALL, -1, 0, 0);
            Probe right = bench.add(RESTLESS_BALL, vector(1, 0, 0), turned(1, UP));
            bench.join(JointSpec.of(Kind.FIXED), left, right, ORIGIN, UP);
            right.kick(vector(0, 2.2, 0), ORIGIN);
            bench.step(30);
            Vector3f momentum = new Vector3f(left.velocity).add(right.velocity);
            Expect.near("the momentum", momentum, vector(0, 2.2, 0), 0.01, "kg m/s");
            Expect.near("the spin of the ball that was not kicked", left.spin, Z_AXIS, 0.08, "rad/s");
            Expect.near("the other's centre", right.position, left.toWorld(vector(2, 0, 0)), 0.03, "m");
        });
    }

    /** The ball is sent off in every way at once, and must keep only what the joint allows. */
    private static void freedom(Cases cases, Kind kind, String rule, Vector3fc axis, Vector3fc slide, Vector3fc turn) {
        cases.add("a " + name(kind) + " joint " + rule, bench -> {
            Vector3f start = vector(1, 2, 3);
            Quaternionf tilt = turned(0.8, X_AXIS);
            Probe ball = bench.add(RESTLESS_BALL, start, tilt);
            bench.join(JointSpec.of(kind), ball, null, start, axis);
            ball.setVelocity(1, -1, 2);
            ball.setSpin(1, -1, 2);
            bench.step(60);
            Expect.near("the velocity", ball.velocity, slide, 0.03, "m/s");
            Expect.near("the angular velocity", ball.spin, turn, 0.03, "rad/s");
            Expect.near("the position after 1 s", ball.position, start.add(slide), 0.02, "m");
            Quaternionf turning = turn.length() == 0 ? new Quaternionf() : turned(turn.length(), turn);
            Expect.rotation("the rotation after 1 s", ball.rotation, turning.mul(tilt), 0.03);
        });
    }

    private static void far(Bench bench, Kind kind) {
        bench.earthGravity();
        Vector3f place = vector(100, 2, -60);
        Probe ball = bench.add(RESTLESS_BALL.withShape(new Shape.Sphere(0.1f)), place, UPRIGHT);
        bench.join(JointSpec.of(kind), ball, null, place, X_AXIS);
        bench.step(180);
        Expect.near("the position after 3 s", ball.position, place, 0.01, "m");
    }

    private static void pendulum(Bench bench, Kind kind) {
        bench.earthGravity();
        BodySpec small = RESTLESS_BALL.withShape(new Shape.Sphere(0.1f));
        Probe bob = bench.add(small, 2 * Math.sin(0.1), -2 * Math.cos(0.1), 0);
        if (kind == Kind.DISTANCE) {
            bench.join(JointSpec.of(kind).withLimits(2, 2), centreOf(bob), new JointEnd(null, ORIGIN, UPRIGHT));
        } else {
            bench.join(JointSpec.of(kind), bob, null, ORIGIN, Z_AXIS);
        }
        List<Double> crossings = new ArrayList<>();
        for (int step = 0; step < 420; step++) {
            double before = bob.position.x;
            bench.step(1);
            if (before > 0 && bob.position.x <= 0) {
                crossings.add((step + before / (before - bob.position.x)) * Bench.STEP);
            }
        }
        Expect.equal("the number of leftward swings in 7 s", crossings.size(), 3);
        Expect.withinPercent("the period", (crossings.get(2) - crossings.get(0)) / 2, 2.8398, 0.5, "s");
        Expect.near("the length", bob.position.length(), 2, 0.01, "m");
    }

    /** Damping takes away whatever speed the backend gives the body in closing the gap. */
    private static void apart(Bench bench, Kind kind) {
        Probe ball = bench.add(RESTLESS_BALL.withDamping(3).withAngularDamping(3), 0, 0, 0);
        Quaternionf own = turned(0.5, UP);
        Quaternionf target = turned(0.4, vector(1, 1, 1).normalize()).mul(own);
        Vector3f anchor = vector(0.1, 0.4, 0.2);
        bench.join(JointSpec.of(kind), new JointEnd(ball.id, ORIGIN, own), new JointEnd(null, anchor, target));
        bench.step(120);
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

    private static void collision(Cases cases) {
        JointSpec rail = JointSpec.of(Kind.SLIDER);
        cases.add("joined bodies collide only if the joint says so", bench -> {
            Probe floor = bench.ground(FLOOR);
            Probe ghost = bench.add(BALL, 0, 0.6, 0);
            Probe solid = bench.add(BALL, 3, 0.6, 0);
            bench.join(rail, ghost, floor, ghost.position, UP);
            bench.join(rail.withCollision(true), solid, floor, solid.position, UP);
            bench.step(60);
            FilterCases.expectFallen(ghost);
            Expect.restsAt(solid, 0.5);
        });
        cases.add("a joint parts bodies that touch already, and its removal lets them collide again", bench -> {
            Probe floor = bench.ground(FLOOR);
            Probe ball = bench.add(BALL, 0, 0.5, 0);
            bench.step(10);
            JointId joint = bench.join(rail, ball, floor, ball.position, UP);
            bench.step(4);
            Expect.near("the speed of fall through the floor", -ball.velocity.y, GRAVITY / 15, 0.05, "m/s");
            bench.simulation.removeJoint(joint);
            bench.step(60);
            Expect.restsAt(ball, 0.5);
        });
        cases.add("a joint to the world leaves collision with scenery on", bench -> {
            bench.ground(FLOOR);
            Probe ball = bench.add(BALL, 0, 0.6, 0);
            bench.join(rail, ball, null, ball.position, UP);
            bench.step(60);
            Expect.restsAt(ball, 0.5);
        });
    }

    private static void anchors(Cases cases) {
        cases.add("a chain of five hangs at its length", bench -> {
            bench.earthGravity();
            Probe last = bench.add(BLOCK, vector(0, 1, 0), turned(1, X_AXIS));
            for (int i = 0; i < 5; i++) {
                Probe link = bench.add(RESTLESS_BALL, 0, -0.5 - i, 0);
                bench.join(JointSpec.of(Kind.BALL), link, last, vector(0, -i, 0), X_AXIS);
                last = link;
            }
            bench.step(120);
            Expect.near("the last link's position", last.position, vector(0, -4.5, 0), 0.05, "m");
        });
        cases.add("a joint follows static scenery that is teleported", bench -> {
            Probe hook = bench.add(BLOCK, 0, 2, 0);
            Probe ball = bench.add(BALL.withDamping(3), 0, 0, 0);
            bench.join(JointSpec.of(Kind.FIXED), ball, hook, ORIGIN, X_AXIS);
            bench.step(120);
            hook.teleport(0.5, 2, 0);
            bench.step(120);
            Expect.near("the ball's position", ball.position, vector(0.5, 0, 0), 0.02, "m");
        });
        cases.needing(COMPOUNDS).add("an end stays put when a new shape moves the centre of mass", bench -> {
            bench.earthGravity();
            Probe body = bench.add(RESTLESS_BALL.withDamping(4).withAngularDamping(4), 0, 0, 0);
            bench.join(JointSpec.of(Kind.HINGE), body, null, ORIGIN, Z_AXIS);
            bench.step(5);
            body.reshape(Shape.compound(List.of(part(BALL.shape(), 1, 0, 0))));
            bench.step(240);
            Expect.near("the origin, where the hinge is", body.position, ORIGIN, 0.02, "m");
            Expect.near("the centre of mass, which hangs", body.toWorld(X_AXIS), vector(0, -1, 0), 0.05, "m");
        });
    }

    static JointEnd centreOf(Probe body) {
        return new JointEnd(body.id, ORIGIN, UPRIGHT);
    }

    private static String name(Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }
}
