package com.example.rewind;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.engine.Engine;
import dev.detent.engine.GameSnapshot;
import dev.detent.world.InputFeed;
import dev.detent.world.Key;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RewindPropertyTest {
    private static final int SEEDS = Integer.getInteger("detent.seeds", 6);
    private static final int FRAMES = 150;

    @Test
    void aRunThatJumpsBetweenSnapshotsHasTheDigestsOfOneThatDoesNot() {
        Set<String> events = new HashSet<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            List<String> expected = new ArrayList<>();
            RestlessGame game = new RestlessGame();
            try (Engine plain = engine(game, seed)) {
                expected.add(plain.digest());
                while (plain.frameCount() < FRAMES) {
                    step(plain);
                    expected.add(plain.digest());
                }
                events.addAll(game.events());
            }
            try (Engine engine = engine(new RestlessGame(), seed)) {
                jumpAround(engine, new Random(seed), expected);
            }
        }

        assertThat(events).contains("death", "timer", "extra", "queued", "refused");
    }

    /**
     * Between a snapshot and its restore, the run also takes other paths, by other input and the host's own changes.
     */
    private static void jumpAround(Engine engine, Random random, List<String> expected) {
        List<GameSnapshot> snapshots = new ArrayList<>(List.of(engine.snapshot()));
        while (engine.frameCount() < FRAMES) {
            switch (random.nextInt(12)) {
                case 0, 1 -> snapshots.add(engine.snapshot());
                case 2, 3 -> engine.snapshot(snapshots.get(random.nextInt(snapshots.size())));
                case 4 -> {
                    GameSnapshot here = engine.snapshot();
                    engine.restore(snapshots.get(random.nextInt(snapshots.size())));
                    assertThat(engine.digest()).isEqualTo(expected.get((int) engine.frameCount()));
                    engine.world().spawn(engine.world().template("agent"));
                    engine.service(InputFeed.class).press(Key.SPACE);
                    engine.runFrames(1 + random.nextInt(20), 60);
                    engine.restore(here);
                }
                case 5 ->
                    engine.restore(snapshots.get(snapshots.size() - 1 - random.nextInt(Math.min(2, snapshots.size()))));
                default -> {
                    for (int i = random.nextInt(8); i >= 0 && engine.frameCount() < FRAMES; i--) {
                        step(engine);
                        assertThat(engine.digest()).isEqualTo(expected.get((int) engine.frameCount()));
                    }
                }
            }
            assertThat(engine.digest()).isEqualTo(expected.get((int) engine.frameCount()));
        }
    }

    private static void step(Engine engine) {
        InputFeed feed = engine.service(InputFeed.class);
        if (engine.frameCount() % 7 == 0) {
            feed.press(Key.SPACE);
        } else if (engine.frameCount() % 7 == 4) {
            feed.release(Key.SPACE);
        }
        engine.runFrames(1, 60);
    }

    private static Engine engine(RestlessGame game, int seed) {
        Engine.Builder builder = Engine.builder()
                .workers(0)
                .plugin("game", game)
                .sceneText(RestlessGame.SCENE.replace("1,\n", "1, \"seed\": " + seed + ",\n"), Path.of("scene.json"));
        return (seed % 3 == 2 ? builder.shuffle(seed) : builder).build();
    }
}
