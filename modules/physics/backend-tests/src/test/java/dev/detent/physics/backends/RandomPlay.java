package dev.detent.physics.backends;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.fixtures.RandomPhysicsGame;
import dev.detent.engine.Engine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** An engine that plays {@link RandomPhysicsGame}, in frames of which some have no step and some have several. */
final class RandomPlay implements AutoCloseable {
    static final int FRAMES = 90;

    final RandomPhysicsGame game;
    final Engine engine;

    RandomPlay(String backend, int seed) {
        this(Engine.builder(), backend, seed);
    }

    RandomPlay(Engine.Builder builder, String backend, int seed) {
        game = new RandomPhysicsGame(seed);
        engine = BackendFixture.start(
                builder.workers(seed % 2)
                        .sceneText(RandomPhysicsGame.SCENE, Path.of("game.json"))
                        .plugin("game", game),
                backend);
    }

    static IntStream seeds() {
        return IntStream.range(Integer.getInteger("detent.firstSeed", 0), Integer.getInteger("detent.seeds", 2));
    }

    /** The digest after each frame of a run that is never saved or rewound. */
    static List<String> unbroken(String backend, int seed) {
        try (RandomPlay play = new RandomPlay(backend, seed)) {
            List<String> digests = new ArrayList<>(List.of(play.engine.digest()));
            while (digests.size() <= FRAMES) {
                play.runFrame();
                digests.add(play.engine.digest());
            }
            assertThat(play.game.counts).containsKeys("death", "change", "break", "level", "trigger", "contact", "end");
            return digests;
        }
    }

    int frame() {
        return (int) engine.frameCount();
    }

    void runFrame() {
        engine.runFrame(1_000_000L * (7 + frame() * 11 % 29));
        game.betweenFrames();
    }

    /** Runs frames that differ from those of the unbroken run. */
    void goAstray(int frames) {
        game.betweenFrames();
        for (int i = 0; i < frames; i++) {
            runFrame();
        }
    }

    /** Compares the digest now, and after each of some more frames. */
    void expect(List<String> unbroken, int frames) {
        int start = frame();
        assertThat(engine.digest()).as("frame %d", start).isEqualTo(unbroken.get(start));
        while (frame() < Math.min(start + frames, FRAMES)) {
            runFrame();
            assertThat(engine.digest()).as("frame %d, from %d", frame(), start).isEqualTo(unbroken.get(frame()));
        }
    }

    @Override
    public void close() {
        engine.close();
    }
}
