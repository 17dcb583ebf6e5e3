package dev.detent.plugin.physics.physx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.engine.Engine;
import dev.detent.world.Actor;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The backend inside whole engines. */
class EngineTest {
    private static final String PILE = """
            { "format": 1, "actors": [
              { "name": "floor", "components": [{ "type": "body", "motion": "static", "box": [60, 1, 60] }] },
              { "name": "box", "position": [0, 1, 0], "repeat": { "count": [4, 4, 4], "step": [1.05, 1.05, 1.05] },
                "components": [{ "type": "body", "box": [1, 1, 1] }] },
              { "name": "ball", "position": [-8, 3, 1.2], "components": [
                { "type": "body", "sphere": 1, "mass": 50, "velocity": [25, 0, 1], "ccd": true }] } ] }
            """;

    @BeforeEach
    void needsPhysx() {
        Bench.assumePhysx();
    }

    @Test
    void theHashIsTheSameAtEveryWorkerCount() {
        assertThat(Stream.of(0, 0, 1, 3)
                        .map(workers -> hashAfterTwoSeconds(workers, 60))
                        .distinct())
                .hasSize(1);
    }

    @Test
    void fixedStepsGiveTheSameStateAtEveryFrameRate() {
        assertThat(Stream.of(30, 60, 144)
                        .map(hertz -> hashAfterTwoSeconds(1, hertz))
                        .distinct())
                .hasSize(1);
    }

    @Test
    void twoEnginesInLockstepAgreeAndOneOutlivesTheOther() {
        try (Engine survivor = engine(1)) {
            try (Engine other = engine(1)) {
                for (int frame = 0; frame < 60; frame++) {
                    survivor.runFrames(1, 60);
                    other.runFrames(1, 60);
                    assertThat(survivor.stateHash()).isEqualTo(other.stateHash());
                }
            }
            survivor.runFrames(60, 60);

            assertThat(survivor.stateHash()).isEqualTo(hashAfterTwoSeconds(0, 60));
        }
    }

    private static String hashAfterTwoSeconds(int workers, int hertz) {
        try (Engine engine = engine(workers)) {
            engine.runFrames(2 * hertz, hertz);
            Actor struck = engine.world().findActor("box.20").orElseThrow();
            assertThat(struck.position(new Vector3f()).x)
                    .as("where a struck box ends")
                    .isGreaterThan(3);
            return engine.stateHash();
        }
    }

    private static Engine engine(int workers) {
        return Engine.builder()
                .sceneText(PILE, Path.of("pile.json"))
                .workers(workers)
                .build();
    }
}
