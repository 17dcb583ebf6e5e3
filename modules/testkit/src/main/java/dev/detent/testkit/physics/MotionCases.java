package dev.detent.testkit.physics;

import static dev.detent.testkit.physics.Props.BALL;
import static dev.detent.testkit.physics.Props.GRAVITY;
import static dev.detent.testkit.physics.Props.ORIGIN;
import static dev.detent.testkit.physics.Props.UP;
import static dev.detent.testkit.physics.Props.X_AXIS;
import static dev.detent.testkit.physics.Props.turned;
import static dev.detent.testkit.physics.Props.vector;

import dev.detent.physics.BodySpec;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Bodies that touch nothing. */
final class MotionCases {
    private MotionCases() {}

    static void addTo(Cases cases) {
        gravity(cases);
        velocities(cases);
    }

    private static void gravity(Cases cases) {
        cases.add("a new simulation has no gravity", bench -> {
            Probe ball = bench.add(BALL, 1, 2, 3);
            bench.step(10);
            Expect.near("the position", ball.position, vector(1, 2, 3), 1e-5, "m");
        });
        cases.add("a second of free fall is semi-implicit Euler, at any mass", bench -> {
            bench.earthGravity();
            List<Probe> balls = List.of(bench.add(BALL, 0, 0, 0), bench.add(BALL.withMass(500), 5, 0, 0));
            bench.step(60);
            for (Probe ball : balls) {
                Expect.near("the fall", -ball.position.y, 4.98675, 0.001, "m");
                Expect.near("the velocity", ball.velocity, vector(0, -GRAVITY, 0), 0.001, "m/s");
            }
        });
        cases.add("new gravity acts from the next step, in any direction", bench -> {
            bench.earthGravity();
            Probe ball = bench.add(BALL, 0, 0, 0);
            bench.step(30);
            bench.setGravity(vector(4, 0, -2));
            bench.step(30);
            Expect.near("the velocity", ball.velocity, vector(2, -GRAVITY / 2, -1), 0.001, "m/s");
        });
        for (float seconds : new float[] {1e-5f, 1f / 256, 0.1f, 1}) {
            cases.add("a call takes exactly one step of " + seconds + " s", bench -> {
                bench.earthGravity();
                Probe ball = bench.add(BALL.withVelocity(vector(10, 0, 0)), 0, 0, 0);
                bench.stepBy(seconds);
                Expect.withinPercent("the way covered", ball.position.x, 10 * seconds, 0.1, "m");
                Expect.withinPercent("the speed of fall", -ball.velocity.y, GRAVITY * seconds, 0.1, "m/s");
            });
        }
    }

    private static void velocities(Cases cases) {
        Quaternionf tilt = turned(1, X_AXIS);
        cases.add("a body keeps the velocities that it starts with, which are in world space", bench -> {
            BodySpec thrown = BALL.withVelocity(vector(1, 2, -3)).withAngularVelocity(vector(0, 2, 0));
            Probe ball = bench.add(thrown, vector(1, 0, 0), tilt);
            bench.step(60);
            Expect.near("the position", ball.position, vector(2, 2, -3), 0.001, "m");
            Expect.near("the angular velocity", ball.spin, vector(0, 2, 0), 0.001, "rad/s");
            Expect.rotation("the rotation", ball.rotation, turned(2, UP).mul(tilt), 0.005);
        });
        cases.add("setting one velocity replaces it and leaves the other", bench -> {
            Probe ball = bench.add(BALL.withVelocity(X_AXIS).withAngularVelocity(X_AXIS), ORIGIN, tilt);
            ball.setVelocity(0, 3, 0);
            bench.step(1);
            expectVelocities(ball, vector(0, 3, 0), X_AXIS);
            ball.setSpin(0, 0, -2);
            bench.step(1);
            expectVelocities(ball, vector(0, 3, 0), vector(0, 0, -2));
        });
        cases.add("a fast body is not held to a library's top speed", bench -> {
            Probe ball =
                    bench.add(BALL.withVelocity(vector(900, 0, 0)).withAngularVelocity(vector(0, 150, 0)), 0, 0, 0);
            bench.stepBy(0.001f);
            Expect.withinPercent("the speed", ball.velocity.x, 900, 0.1, "m/s");
            Expect.withinPercent("the rate of spin", ball.spin.y, 150, 0.1, "rad/s");
        });
        cases.add("a teleport keeps the velocities", bench -> {
            Probe ball = bench.add(BALL.withVelocity(vector(6, 0, 0)).withAngularVelocity(UP), 0, 0, 0);
            bench.step(5);
            ball.teleport(vector(-20, 5, 7), tilt);
            bench.step(1);
            Expect.near("the position a step later", ball.position, vector(-19.9, 5, 7), 0.001, "m");
            Expect.rotation(
                    "the rotation", ball.rotation, turned(Bench.STEP, UP).mul(tilt), 0.002);
            expectVelocities(ball, vector(6, 0, 0), UP);
        });
        cases.add("damping decays each velocity at its own rate", bench -> {
            Vector3f ten = vector(10, 0, 0);
            BodySpec damped = BALL.withMass(3).withDamping(1).withAngularDamping(0.5f);
            Probe ball = bench.add(damped.withVelocity(ten).withAngularVelocity(ten), 0, 0, 0);
            bench.step(30);
            for (int i = 0; i < 60; i++) {
                bench.stepBy(Bench.STEP / 2);
            }
            Expect.withinPercent("the speed after 1 s", ball.velocity.x, 10 * Math.exp(-1), 2, "m/s");
            Expect.withinPercent("the spin after 1 s", ball.spin.x, 10 * Math.exp(-0.5), 2, "rad/s");
        });
        cases.add("the strongest damping stops a body and does not send it back", bench -> {
            Probe ball = bench.add(BALL.withDamping(1000).withVelocity(vector(10, 0, 0)), 0, 0, 0);
            bench.step(5, () -> Expect.between("the speed", ball.velocity.x, 0, 1, "m/s"));
        });
    }

    static void expectVelocities(Probe body, Vector3fc velocity, Vector3fc spin) {
        Expect.near("the velocity", body.velocity, velocity, 0.002, "m/s");
        Expect.near("the angular velocity", body.spin, spin, 0.002, "rad/s");
    }
}
