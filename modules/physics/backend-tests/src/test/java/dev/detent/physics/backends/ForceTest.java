package dev.detent.physics.backends;

import static dev.detent.physics.backends.BackendFixture.WEIGHTLESS;
import static dev.detent.physics.backends.BackendFixture.body;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.physics.Body;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickSpec;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@OnEachBackend
class ForceTest {
    private static final String BALL = body("ball", "0, 0, 0", "'sphere': 0.5, 'mass': 2, 'sleep': false");

    @Parameter
    String backend;

    @ParameterizedTest
    @CsvSource({"fixed, 66666667", "fixed, 16666667", "fixed, 4000000", "substep, 40000000", "variable, 25000000"})
    void aForceGivenOnceChangesTheVelocityByItsFramesShare(String mode, long frameNanos) {
        try (BackendFixture game = new BackendFixture(backend, WEIGHTLESS + ", 'mode': '" + mode + "'", BALL)) {
            game.engine.runFrame(5_000_000);
            game.once(PRE_PHYSICS, () -> game.body("ball").applyForce(new Vector3f(600, 0, 0)));
            game.engine.runFrame(frameNanos);
            game.run(3);

            assertThat(game.velocity("ball").x).isCloseTo(600 * frameNanos / 1e9f / 2, within(1e-4f));
        }
    }

    @Test
    void aSteadyForceAndTorqueGiveTheSameStateAtEveryFrameRate() {
        Set<String> hashes = new HashSet<>();
        for (int hertz : new int[] {30, 60, 144}) {
            try (BackendFixture game = new BackendFixture(backend, WEIGHTLESS, BALL)) {
                game.each(TickSpec.in(PRE_PHYSICS), tick -> {
                    game.body("ball").applyForce(new Vector3f(6, 0, 0));
                    game.body("ball").applyTorque(new Vector3f(0, 0.4f, 0));
                });
                game.engine.runFrames(hertz, hertz);

                assertThat(game.velocity("ball").x).isCloseTo(3, within(1e-4f));
                assertThat(game.body("ball").angularVelocity(new Vector3f()).y).isCloseTo(2, within(1e-3f));
                hashes.add(game.engine.stateHash());
            }
        }
        assertThat(hashes).hasSize(1);
    }

    @Test
    void forcesDoNotPileUpInAPause() {
        try (BackendFixture game = new BackendFixture(backend, WEIGHTLESS, BALL)) {
            TickControl control = game.engine.service(TickControl.class);
            game.run(1);
            game.each(
                    TickSpec.in(PRE_PHYSICS).on(TickClock.REAL),
                    tick -> game.body("ball").applyForce(new Vector3f(120, 0, 0)));
            control.setPaused(true);
            game.run(50);
            control.setPaused(false);
            game.run(1);

            assertThat(game.velocity("ball").x).isCloseTo(1, within(1e-4f));
        }
    }

    @Test
    void aPushThroughAnOffsetCentreOfMassDoesNotTwistAndOneBesideItDoes() {
        String lopsided = "'compound': [{'sphere': 0.5, 'position': [2, 0, 0]}]";
        try (BackendFixture game = new BackendFixture(
                backend, WEIGHTLESS, body("a", "0, 0, 0", lopsided), body("b", "0, 9, 0", lopsided))) {
            game.body("a").applyImpulseAt(new Vector3f(0, 0, 1), new Vector3f(2, 0, 0));
            game.body("b").applyImpulseAt(new Vector3f(0, 0, 1), new Vector3f(1.5f, 9, 0));
            game.run(1);

            assertThat(game.body("a").angularVelocity(new Vector3f()).length()).isLessThan(1e-4f);
            assertThat(game.body("b").angularVelocity(new Vector3f()).y).isCloseTo(0.5f / 0.1f, within(0.01f));
            assertThat(game.velocity("b").z).isCloseTo(1, within(1e-4f));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {25, 60, 144})
    void aKinematicBodyKeepsAnEvenSpeedHoweverFramesAndStepsLineUp(int hertz) {
        try (BackendFixture game =
                new BackendFixture(backend, "", body("lift", "0, 0, 0", "'motion': 'kinematic', 'box': [2, 1, 2]"))) {
            game.each(
                    TickSpec.in(PRE_PHYSICS),
                    tick -> game.actor("lift").setPosition(game.at("lift").add(0, 3 * tick.deltaSeconds(), 0)));
            game.engine.runFrames(4, hertz);
            for (int frame = 0; frame < 20; frame++) {
                game.engine.runFrames(1, hertz);

                assertThat(game.velocity("lift").y).isCloseTo(3, within(1e-3f));
            }
        }
    }

    @Test
    void aSleepingBodyWakesWhenItsSupportGoesOrGravityChanges() {
        String shelf = body("shelf", "5, 2, 0", "'motion': 'static', 'box': [2, 1, 2]");
        try (BackendFixture game = new BackendFixture(
                backend,
                "",
                BackendFixture.FLOOR,
                shelf,
                body("a", "5, 3, 0", "'box': [1, 1, 1]"),
                body("b", "0, 0.5, 0", "'box': [1, 1, 1]"))) {
            game.run(120);
            assertThat(List.of(game.body("a"), game.body("b"))).allMatch(Body::isSleeping);

            game.actor("shelf").destroy();
            game.run(20);
            assertThat(game.at("a").y).isLessThan(2.6f);
            assertThat(game.body("a").isSleeping()).isFalse();
            assertThat(game.body("b").isSleeping()).isTrue();

            game.physics.setGravity(new Vector3f(0, 9, 0));
            game.run(30);
            assertThat(game.at("b").y).isGreaterThan(1.5f);
        }
    }

    @Test
    void wakeWakesASleepingBodyAndOneThatMayNotSleepNeverDoes() {
        try (BackendFixture game = new BackendFixture(
                backend,
                "",
                BackendFixture.FLOOR,
                body("a", "5, 0.5, 0", "'box': [1, 1, 1]"),
                body("b", "0, 0.5, 0", "'box': [1, 1, 1], 'sleep': false"))) {
            game.run(120);
            assertThat(game.body("a").isSleeping()).isTrue();
            assertThat(game.body("b").isSleeping()).isFalse();

            game.body("a").wake();
            game.run(2);
            assertThat(game.body("a").isSleeping()).isFalse();
        }
    }
}
