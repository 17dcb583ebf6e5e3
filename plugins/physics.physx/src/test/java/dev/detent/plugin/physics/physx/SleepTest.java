package dev.detent.plugin.physics.physx;

import static dev.detent.plugin.physics.physx.Bench.CUBE;
import static dev.detent.plugin.physics.physx.Bench.FLOOR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import dev.detent.plugin.physics.physx.Bench.Probe;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SleepTest {
    private final Bench bench = new Bench();
    private Probe support;
    private Probe sleeper;

    @AfterEach
    void close() {
        bench.close();
    }

    @ParameterizedTest
    @EnumSource(Motion.class)
    void aSleeperFallsWhenItsSupportIsRemoved(Motion motion) {
        fallAsleepOn(motion);

        bench.simulation.removeBody(support.id());

        assertSleeperEndsAt(0.5f);
    }

    @ParameterizedTest
    @EnumSource(Motion.class)
    void aSleeperFallsWhenItsSupportIsTeleported(Motion motion) {
        fallAsleepOn(motion);

        bench.simulation.teleport(support.id(), new Vector3f(20, 0.5f, 0), new Quaternionf());

        assertSleeperEndsAt(0.5f);
    }

    @ParameterizedTest
    @EnumSource(Motion.class)
    void aSleeperSinksWhenItsSupportShrinks(Motion motion) {
        fallAsleepOn(motion);

        bench.simulation.setShape(support.id(), new Shape.Box(1, 0.5f, 1));

        assertSleeperEndsAt(motion == Motion.DYNAMIC ? 1 : 1.25f);
    }

    @Test
    void sceneryThatAppearsInsideASleeperPushesItOut() {
        fallAsleepOn(Motion.STATIC);

        bench.add(CUBE.withMotion(Motion.STATIC), 0, 0.6f, 0);

        assertSleeperEndsAt(1.6f);
    }

    @Test
    void aKinematicBodyLiftsASleeper() {
        fallAsleepOn(Motion.KINEMATIC);

        for (int i = 1; i <= 100; i++) {
            bench.simulation.moveKinematic(support.id(), new Vector3f(0, 0.5f + i / 100f, 0), new Quaternionf());
            bench.step(1);
        }

        assertSleeperEndsAt(2.5f);
    }

    @Test
    void aChangeOfGravityWakesASleeper() {
        fallAsleepOn(Motion.STATIC);

        bench.simulation.setGravity(new Vector3f(0, 2, 0));

        assertSleeperEndsAt(2.517f);
    }

    private void fallAsleepOn(Motion motion) {
        bench.floor(FLOOR);
        support = bench.add(CUBE.withMotion(motion), 0, 0.5f, 0);
        sleeper = bench.add(CUBE, 0, 1.5f, 0);
        bench.step(120);
        assertThat(bench.movedInLastStep).as("bodies awake").isZero();
    }

    private void assertSleeperEndsAt(float height) {
        bench.step(60);
        assertThat(sleeper.position().y).isCloseTo(height, within(0.025f));
    }
}
