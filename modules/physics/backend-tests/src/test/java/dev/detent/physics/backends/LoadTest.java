package dev.detent.physics.backends;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.fixtures.PlainLambdas;
import dev.detent.engine.GameSnapshot;
import dev.detent.engine.SavedGame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** On the backend that made a save, physics goes on from it as if nothing had happened. */
@OnRestoringBackends
class LoadTest {
    @Parameter
    String backend;

    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("dev.detent.physics.backends.RandomPlay#seeds")
    void randomPlayGoesOnFromAFileInANewEngine(int seed) throws IOException {
        List<String> unbroken = RandomPlay.unbroken(backend, seed);
        try (RandomPlay play = new RandomPlay(backend, seed)) {
            while (play.frame() < RandomPlay.FRAMES) {
                Path file = folder.resolve("frame " + play.frame());
                play.engine.save().write(file);
                try (RandomPlay other = new RandomPlay(backend, seed + 1)) {
                    other.engine.load(SavedGame.read(file));
                    other.expect(unbroken, 15);
                }
                play.expect(unbroken, 15);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("dev.detent.physics.backends.RandomPlay#seeds")
    void randomPlayGoesOnAfterALoadInEveryFrameAndFromSnapshotsThatAreOlder(int seed) {
        List<String> unbroken = RandomPlay.unbroken(backend, seed);
        try (RandomPlay play = new RandomPlay(backend, seed)) {
            play.expect(unbroken, 20);
            GameSnapshot beforeLoads = play.engine.snapshot();
            while (play.frame() < RandomPlay.FRAMES) {
                SavedGame saved = play.engine.save();
                play.goAstray(play.frame() % 2);
                play.engine.load(saved);
                play.expect(unbroken, 1);
            }
            play.engine.restore(beforeLoads);
            play.expect(unbroken, 20);
        }
    }

    @Test
    void listenersThatAFactoryAddsNeedNotBeSerializable() {
        String ball = BackendFixture.body(
                "ball", "0, 2, 0", "'sphere': 1", "{'type': 'joint', 'kind': 'ball', 'breakForce': 500}");
        try (BackendFixture game = new BackendFixture(backend, "", BackendFixture.FLOOR, ball)) {
            game.actor("ball").addComponent(PlainLambdas.spec());
            game.run(2);

            game.engine.load(game.engine.save());
            game.body("ball").applyForce(new Vector3f(0, -900, 0));
            game.run(60);

            assertThat(game.actor("ball").component(PlainLambdas.class).events).containsExactly("broke", "hit floor");
        }
    }
}
