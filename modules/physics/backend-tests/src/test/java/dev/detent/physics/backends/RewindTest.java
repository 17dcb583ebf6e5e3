package dev.detent.physics.backends;

import static dev.detent.physics.backends.BackendFixture.FLOOR;
import static dev.detent.physics.backends.BackendFixture.body;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.engine.GameSnapshot;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Shape;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** After a restore, physics goes on as if nothing had happened. */
@OnRestoringBackends
class RewindTest {
    @Parameter
    String backend;

    @ParameterizedTest
    @MethodSource("dev.detent.physics.backends.RandomPlay#seeds")
    void randomPlayGoesOnFromAnySnapshot(int seed) {
        List<String> unbroken = RandomPlay.unbroken(backend, seed);
        Random random = new Random(seed);
        try (RandomPlay play = new RandomPlay(backend, seed)) {
            List<GameSnapshot> snapshots = new ArrayList<>();
            GameSnapshot reused = play.engine.snapshot();
            while (play.frame() < RandomPlay.FRAMES) {
                if (play.frame() % 10 == 0) {
                    snapshots.add(play.engine.snapshot());
                }
                play.engine.snapshot(reused);
                play.goAstray(random.nextInt(3));
                play.engine.restore(reused);
                play.expect(unbroken, 1);
            }
            Collections.shuffle(snapshots, random);
            for (GameSnapshot snapshot : snapshots) {
                play.engine.restore(snapshot);
                play.expect(unbroken, 10);
                play.goAstray(3);
            }
        }
    }

    @Test
    void bodiesThatSleepAtTheSnapshotWakeWithTheBitsOfARunThatTookNone() {
        try (BackendFixture plain = sleepingStack();
                BackendFixture rewound = sleepingStack()) {
            GameSnapshot snapshot = rewound.engine.snapshot();
            List<String> expected = knockOver(plain);

            assertThat(knockOver(rewound)).isEqualTo(expected);
            assertThat(rewound.body("low").isSleeping()).isFalse();
            rewound.engine.restore(snapshot);
            assertThat(rewound.body("low").isSleeping()).isTrue();
            assertThat(knockOver(rewound)).isEqualTo(expected);
        }
    }

    @Test
    void aRewindMayGoToBeforeTheBackendStartedAndForwardAgain() {
        try (BackendFixture game = new BackendFixture(backend, "")) {
            game.run(2);
            GameSnapshot before = game.engine.snapshot();
            List<String> first = dropBall(game);
            GameSnapshot after = game.engine.snapshot();
            List<String> later = digests(game, 5);

            game.engine.restore(before);
            assertThat(game.physics.backend()).isEmpty();
            assertThat(dropBall(game)).isEqualTo(first);
            game.engine.restore(before);
            game.run(1);
            game.engine.restore(after);
            assertThat(digests(game, 5)).isEqualTo(later);
        }
    }

    @Test
    void aSpecFromTheRewoundFutureStartsTheBackendAgain() {
        try (BackendFixture game = new BackendFixture(backend, "")) {
            GameSnapshot before = game.engine.snapshot();
            ActorSpec ball = ball(game);
            game.engine.restore(before);

            Actor actor = game.engine.world().spawn(ball);
            game.run(60);

            assertThat(actor.position(new Vector3f()).y).isLessThan(-4);
        }
    }

    @Test
    void aListenerThatThrewAfterTheSnapshotIsCalledAgain() {
        try (BackendFixture game = new BackendFixture(backend, "", FLOOR, body("ball", "0, 1, 0", "'sphere': 0.5"))) {
            game.body("ball").addContactListener(contact -> {
                throw new IllegalStateException("ouch");
            });
            GameSnapshot snapshot = game.engine.snapshot();

            assertThatThrownBy(() -> game.run(60)).hasMessageContaining("ouch");
            game.engine.restore(snapshot);
            assertThatThrownBy(() -> game.run(60)).hasMessageContaining("ouch");
        }
    }

    private BackendFixture sleepingStack() {
        String box = "'box': [1, 1, 1]";
        BackendFixture game =
                new BackendFixture(backend, "", FLOOR, body("low", "0, 0.5, 0", box), body("high", "0.2, 1.5, 0", box));
        game.body("high").addContactListener(contact -> contact.body().applyTorque(new Vector3f(0, 20, 0)));
        game.run(240);
        assertThat(game.body("low").isSleeping()).isTrue();
        return game;
    }

    private static List<String> knockOver(BackendFixture game) {
        List<String> digests = digests(game, 5);
        game.body("high").applyImpulse(new Vector3f(2, 1, 0.5f));
        digests.addAll(digests(game, 25));
        return digests;
    }

    private static List<String> dropBall(BackendFixture game) {
        game.engine.world().spawn(ball(game));
        return digests(game, 5);
    }

    private static ActorSpec ball(BackendFixture game) {
        return ActorSpec.of("ball").with(game.physics.body(BodySpec.of(new Shape.Sphere(1))));
    }

    private static List<String> digests(BackendFixture game, int frames) {
        List<String> digests = new ArrayList<>();
        for (int i = 0; i < frames; i++) {
            game.run(1);
            digests.add(game.engine.digest());
        }
        return digests;
    }
}
