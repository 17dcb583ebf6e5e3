package com.example.saves;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.rewind.RestlessGame;
import dev.detent.engine.Engine;
import dev.detent.engine.GameSnapshot;
import dev.detent.engine.SavedGame;
import dev.detent.world.InputFeed;
import dev.detent.world.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SavePropertyTest {
    private static final int SEEDS = Integer.getInteger("detent.seeds", 6);
    private static final int FRAMES = 150;

    @Test
    void aRunThatMovesToNewEnginesAndLoadsOldSavesHasTheDigestsOfAnUnbrokenOne() {
        for (int seed = 0; seed < SEEDS; seed++) {
            List<String> expected = new ArrayList<>();
            try (Engine plain = builder(seed).build()) {
                expected.add(plain.digest());
                while (plain.frameCount() < FRAMES) {
                    step(plain);
                    expected.add(plain.digest());
                }
            }
            jumpAround(seed, expected);
        }
    }

    private static void jumpAround(int seed, List<String> expected) {
        Random random = new Random(seed);
        Engine engine = builder(seed).build();
        List<SavedGame> saves = new ArrayList<>(List.of(engine.save()));
        try {
            while (engine.frameCount() < FRAMES) {
                switch (random.nextInt(8)) {
                    case 0 -> saves.add(engine.save());
                    case 1 -> {
                        SavedGame saved = Games.throughFile(engine.save());
                        engine.close();
                        engine = builder(seed).load(saved).build();
                    }
                    case 2 -> {
                        SavedGame here = engine.save();
                        engine.load(saves.get(random.nextInt(saves.size())));
                        assertThat(engine.digest()).isEqualTo(expected.get((int) engine.frameCount()));
                        engine.world().spawn(engine.world().template("agent"));
                        engine.service(InputFeed.class).press(Key.SPACE);
                        engine.runFrames(1 + random.nextInt(20), 60);
                        engine.load(here);
                    }
                    case 3 -> {
                        GameSnapshot here = engine.snapshot();
                        engine.load(saves.get(random.nextInt(saves.size())));
                        step(engine);
                        engine.restore(here);
                    }
                    default -> {
                        for (int i = random.nextInt(10); i >= 0 && engine.frameCount() < FRAMES; i--) {
                            step(engine);
                            assertThat(engine.digest())
                                    .as("seed %d, frame %d", seed, engine.frameCount())
                                    .isEqualTo(expected.get((int) engine.frameCount()));
                        }
                    }
                }
                assertThat(engine.digest()).as("seed %d", seed).isEqualTo(expected.get((int) engine.frameCount()));
            }
        } finally {
            engine.close();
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

    static Engine.Builder builder(int seed) {
        Engine.Builder builder =
                Games.builder(RestlessGame.SCENE.replace("1,\n", "1, \"seed\": " + seed + ",\n"), new RestlessGame());
        return seed % 3 == 2 ? builder.shuffle(seed) : builder;
    }
}
