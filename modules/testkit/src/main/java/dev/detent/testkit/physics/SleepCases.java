package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.DYNAMIC_BOXES;
import static dev.detent.physics.PhysicsCapability.IGNORED_PAIRS;
import static dev.detent.physics.PhysicsCapability.JOINTS;
import static dev.detent.physics.PhysicsCapability.SLEEPING;
import static dev.detent.testkit.physics.Props.BALL;
import static dev.detent.testkit.physics.Props.BLOCK;
import static dev.detent.testkit.physics.Props.CUBE;
import static dev.detent.testkit.physics.Props.FLOOR;
import static dev.detent.testkit.physics.Props.ORIGIN;
import static dev.detent.testkit.physics.Props.UP;
import static dev.detent.testkit.physics.Props.X_AXIS;
import static dev.detent.testkit.physics.Props.Z_AXIS;
import static dev.detent.testkit.physics.Props.kinematic;
import static dev.detent.testkit.physics.Props.part;
import static dev.detent.testkit.physics.Props.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.joml.Quaternionf;

/** Falling asleep, and every way of waking. */
final class SleepCases {
    private SleepCases() {}

    static void addTo(Cases suite) {
        suite.add("a body that may not sleep is reported in every step", bench -> {
            bench.ground(FLOOR);
            Probe ball = bench.add(BALL.withSleep(false), 0, 0.5, 0);
            bench.step(300, () -> Expect.that(ball.awake, "Expected a report on the ball, but there was none."));
        });
        Cases cases = suite.needing(SLEEPING);
        cases.add("a body at rest falls asleep, and activity elsewhere leaves it so", bench -> {
            Probe sleeper = sleeper(bench);
            Expect.restsAt(sleeper, 0.5);
            Probe other = bench.add(BALL, 10, 1, 0);
            Runnable stillAsleep =
                    () -> Expect.that(!sleeper.awake, "Expected a body 10 m from any other to sleep on.");
            bench.step(30, stillAsleep);
            bench.remove(other);
            bench.step(5, stillAsleep);
        });
        cases.add("a body that drifts or spins stays awake", bench -> {
            Probe drifter = bench.add(BALL.withVelocity(vector(0.3, 0, 0)), 0, 0, 0);
            Probe spinner = bench.add(BALL.withAngularVelocity(UP), 0, 5, 0);
            bench.step(300);
            MotionCases.expectVelocities(drifter, vector(0.3, 0, 0), ORIGIN);
            MotionCases.expectVelocities(spinner, ORIGIN, UP);
        });
        commands(cases);
        neighbours(cases);
        bystanders(cases);
        for (Motion motion : Motion.values()) {
            supports(cases, CUBE.withMotion(motion));
        }
        joints(cases.needing(JOINTS));
    }

    private static void commands(Cases cases) {
        wakes(cases, "a velocity", (bench, ball) -> ball.setVelocity(1, 0, 0));
        wakes(cases, "an angular velocity", (bench, ball) -> ball.setSpin(0, 1, 0));
        wakes(cases, "an impulse", (bench, ball) -> ball.kick(X_AXIS, ORIGIN));
        wakes(cases, "an impulse of zero", (bench, ball) -> ball.kick(ORIGIN, ORIGIN));
        wakes(cases, "a teleport", (bench, ball) -> ball.teleport(5, 3, 0));
        wakes(cases, "a new shape", (bench, ball) -> ball.reshape(new Shape.Sphere(0.3f)));
        wakes(cases, "new gravity", (bench, ball) -> bench.setGravity(UP));
        wakes(cases.needing(JOINTS), "a new joint", (bench, ball) -> {
            bench.join(JointSpec.of(JointSpec.Kind.BALL), ball, null, vector(1, 2, 0), X_AXIS);
        });
        cases.add("a woken body falls asleep again", bench -> {
            Probe ball = sleeper(bench);
            ball.kick(vector(0, 3, 0), ORIGIN);
            bench.step(15);
            Expect.near("the height of the jump after 0.25 s", ball.position.y, 0.92, 0.04, "m");
            bench.fallAsleep();
            Expect.restsAt(ball, 0.5);
        });
    }

    private static void wakes(Cases cases, String cause, BiConsumer<Bench, Probe> change) {
        cases.add(cause + " wakes a sleeper", bench -> {
            Probe ball = sleeper(bench);
            change.accept(bench, ball);
            bench.step(1);
            Expect.that(ball.awake, "Expected the next step to report the body, but it slept on.");
        });
    }

    private static void neighbours(Cases cases) {
        shoves(cases, "a ball that strikes it", bench -> {
            bench.add(BALL.withMass(5).withVelocity(vector(4, 0, 0)), -1.3, 0.5, 0);
        });
        shoves(cases, "a kinematic body that reaches it", bench -> {
            bench.add(kinematic(CUBE.shape()), -1.3, 0.5, 0).travel(X_AXIS, 40);
        });
        shoves(cases, "scenery that is added inside it", bench -> bench.add(BLOCK, -0.8, 0.5, 0));
        shoves(cases, "scenery that is teleported into it", bench -> {
            Probe block = bench.add(BLOCK, -10, 0.5, 0);
            bench.fallAsleep();
            block.teleport(-0.8, 0.5, 0);
        });
        shoves(cases, "scenery that grows into it", bench -> {
            Probe block = bench.add(BLOCK, -2, 0.5, 0);
            bench.fallAsleep();
            block.reshape(new Shape.Box(3.4f, 1, 1));
        });
        cases.needing(IGNORED_PAIRS).add("a sleeper falls through a floor that it comes to ignore", bench -> {
            Probe floor = bench.ground(FLOOR);
            Probe ball = bench.add(BALL, 0, 0.5, 0);
            bench.fallAsleep();
            bench.setIgnored(floor, ball, true);
            bench.step(60);
            FilterCases.expectFallen(ball);
        });
        cases.needing(DYNAMIC_BOXES).add("a whole sleeping stack falls when its floor is removed", bench -> {
            Probe floor = bench.ground(FLOOR);
            bench.add(CUBE, 0, 0.5, 0);
            bench.add(CUBE, 0, 1.5, 0);
            Probe top = bench.add(CUBE, 0, 2.5, 0);
            bench.fallAsleep();
            bench.remove(floor);
            bench.step(60);
            Expect.near("the top's fall in 1 s", 2.5 - top.position.y, 4.987, 0.4, "m");
        });
    }

    private static void bystanders(Cases cases) {
        cases.add("scenery that appears on two sides wakes only the sleeper that it touches", bench -> {
            bench.ground(FLOOR);
            Probe between = bench.add(BALL, 0, 0.5, 0);
            Probe touched = bench.add(BALL, 20, 0.5, 20);
            bench.fallAsleep();
            bench.add(BLOCK, -20, 0.5, -20);
            bench.add(BLOCK, 20.9, 0.5, 20);
            bench.step(1);
            Expect.that(touched.awake, "Expected the body that the scenery overlaps to wake.");
            expectToSleepOn(bench, between, "the scenery appeared");
        });
        passesBy(cases, "a long diagonal beam", new Shape.Box(40, 1, 1));
        passesBy(
                cases,
                "a compound",
                Shape.compound(List.of(part(CUBE.shape(), -9, 0, 9), part(CUBE.shape(), 9, 0, -9))));
        passesBy(cases, "a large mesh", Shape.mesh(new float[] {-20, 0, 0, 20, 0, 0, 0, 9, -20}, new int[] {0, 1, 2}));
    }

    /** The sleeper lies within the scenery's bounds, but metres from the scenery itself. */
    private static void passesBy(Cases cases, String name, Shape shape) {
        BodySpec spec = Props.fixed(shape);
        cases.needing(spec.needs()).add(name + " wakes no sleeper that it does not touch", bench -> {
            Probe ball = sleeper(bench);
            Quaternionf diagonal = Props.turned(0.7, UP);
            Probe scenery = bench.add(spec, vector(-3, 0.5, -3), diagonal);
            expectToSleepOn(bench, ball, "it appeared");
            scenery.teleport(vector(-3, 0.5, -100), diagonal);
            expectToSleepOn(bench, ball, "it was moved away");
            scenery.teleport(vector(-3, 0.5, -3), diagonal);
            expectToSleepOn(bench, ball, "it was moved back");
            scenery.reshape(shape.scaled(vector(1.1, 1, 1)));
            expectToSleepOn(bench, ball, "it grew");
            bench.remove(scenery);
            expectToSleepOn(bench, ball, "it was removed");
        });
    }

    private static void expectToSleepOn(Bench bench, Probe body, String change) {
        Runnable check =
                () -> Expect.that(!body.awake, "Expected a body to sleep on, but it woke when " + change + ".");
        check.run();
        bench.step(3, check);
    }

    private static void shoves(Cases cases, String cause, Consumer<Bench> change) {
        cases.add("a sleeper is moved by " + cause, bench -> {
            Probe ball = sleeper(bench);
            change.accept(bench);
            bench.step(40);
            Expect.between("the way that it was pushed", ball.position.x, 0.15, 50, "m");
        });
    }

    private static void supports(Cases suite, BodySpec support) {
        Cases cases = suite.needing(support.needs());
        String whose = "a sleeper follows when its " + support.motion().name().toLowerCase(Locale.ROOT) + " support ";
        cases.add(whose + "is removed", bench -> lose(bench, support, bench::remove, 0.5));
        cases.add(whose + "is teleported", bench -> lose(bench, support, body -> body.teleport(20, 0.5, 0), 0.5));
        cases.add(whose + "shrinks", bench -> {
            double height = support.motion() == Motion.DYNAMIC ? 1 : 1.25;
            lose(bench, support, body -> body.reshape(new Shape.Box(1, 0.5f, 1)), height);
        });
        if (support.motion() == Motion.KINEMATIC) {
            cases.add(whose + "sinks", bench -> lose(bench, support, body -> body.travel(vector(0, -0.5, 0), 60), 1));
            cases.add(whose + "rises", bench -> lose(bench, support, body -> body.travel(vector(0, 0.5, 0), 60), 2));
            cases.add(
                    whose + "darts away",
                    bench -> lose(bench, support, body -> body.travel(vector(0, -600, 0), 1), 0.5));
        }
    }

    private static void lose(Bench bench, BodySpec spec, Consumer<Probe> change, double height) {
        bench.ground(FLOOR);
        Probe support = bench.add(spec, 0, 0.5, 0);
        Probe ball = bench.add(BALL, 0, 1.5, 0);
        bench.fallAsleep();
        change.accept(support);
        bench.step(90);
        Expect.near("the height at which the sleeper ends", ball.position.y, height, 0.03, "m");
    }

    private static void joints(Cases cases) {
        JointSpec hinge = JointSpec.of(JointSpec.Kind.HINGE);
        cases.add("a sleeper falls when the joint that it hangs from is removed", bench -> {
            bench.earthGravity();
            Probe ball = bench.add(BALL, 0, 0, 0);
            JointId joint = bench.join(hinge, ball, null, UP, Z_AXIS);
            bench.fallAsleep();
            bench.simulation.removeJoint(joint);
            bench.step(60);
            FilterCases.expectFallen(ball);
        });
        cases.add("a motor wakes its sleeper", bench -> {
            Probe wheel = bench.add(BALL, 0, 0, 0);
            JointId joint = bench.join(hinge, wheel, null, ORIGIN, Z_AXIS);
            bench.fallAsleep();
            bench.simulation.setMotor(joint, 2, 100);
            bench.step(10);
            Expect.near("the wheel's spin", wheel.spin.z, 2, 0.05, "rad/s");
        });
        cases.add("a slow motor keeps its body awake, until it is stopped", bench -> {
            Probe hand = bench.add(BALL, 0, 0, 0);
            JointId joint = bench.join(hinge.withMotor(0.01f, 100), hand, null, ORIGIN, Z_AXIS);
            bench.step(300);
            Expect.near("the angle after 5 s", hand.angleAbout(Z_AXIS), 0.05, 0.005, "rad");
            bench.simulation.setMotor(joint, 0, 100);
            bench.fallAsleep();
        });
        cases.add("a sleeper is pulled along by the kinematic body that it is joined to", bench -> {
            Probe tug = bench.add(kinematic(CUBE.shape()), 0, 0, 0);
            Probe barge = bench.add(BALL, -3, 0, 0);
            bench.join(hinge, barge, tug, ORIGIN, Z_AXIS);
            bench.fallAsleep();
            tug.travel(X_AXIS, 60);
            Expect.near("the barge's position", barge.position, vector(-2, 0, 0), 0.05, "m");
        });
        cases.add("a kick wakes the sleeper at the other end of a joint", bench -> {
            Probe kicked = bench.add(BALL, 0, 0, 0);
            Probe towed = bench.add(BALL, -3, 0, 0);
            bench.join(hinge, towed, kicked, ORIGIN, Z_AXIS);
            bench.fallAsleep();
            kicked.kick(vector(4, 0, 0), ORIGIN);
            bench.step(10);
            Expect.near("the towed ball's velocity", towed.velocity, vector(2, 0, 0), 0.05, "m/s");
        });
    }

    private static Probe sleeper(Bench bench) {
        bench.ground(FLOOR);
        Probe ball = bench.add(BALL, 0, 0.5, 0);
        bench.fallAsleep();
        return ball;
    }
}
