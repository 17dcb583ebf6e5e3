package dev.detent.cli;

import static dev.detent.cli.Outcome.detent;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ode backend from its shaded jar, on the module path. */
class OdeIT {
    private static final String SCENE = """
            { "format": 1, "actors": [
              { "name": "floor", "position": [0, -0.5, 0],
                "components": [{ "type": "body", "motion": "static", "box": [60, 1, 60] }] },
              { "name": "box", "position": [0, 0.5, 0], "repeat": { "count": [2, 3, 2], "step": [1.05, 1, 1.05] },
                "components": [{ "type": "body", "box": [1, 1, 1] }] },
              { "name": "ball", "position": [-8, 2, 0.4], "components": [
                { "type": "body", "sphere": 1, "mass": 50, "velocity": [25, 0, 0], "ccd": true }] } ] }
            """;

    @Test
    void aSceneRunsSilentlyAndEndsInOneStateAtEveryWorkerCount(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("pile.json"), SCENE);
        Set<String> states = new HashSet<>();
        for (String workers : List.of("0", "3")) {
            Outcome outcome = detent(
                    folder,
                    "run",
                    "pile.json",
                    "--physics",
                    "ode",
                    "--frames",
                    "60",
                    "--workers",
                    workers,
                    "--state",
                    "state.json");

            assertThat(outcome.success()).containsPattern("physics +ode");
            assertThat(outcome.err()).isEmpty();
            states.add(Files.readString(folder.resolve("state.json")));
        }
        assertThat(states).hasSize(1);
    }
}
