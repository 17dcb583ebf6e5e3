package dev.detent.cli.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.cli.BackendPlatforms;
import dev.detent.engine.Engine;
import dev.detent.engine.SavedGame;
import dev.detent.plugin.Data;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Saves of the stored scenes, from frame 20, which hold every stock component and the state of both backends. */
@Tag("jdk")
class StoredSavesIT {
    @ParameterizedTest
    @CsvSource({"scene, ode", "scene, jolt", "machines, ode", "machines, jolt", "views, ode", "animation, ode"})
    void aSaveOfFormatOneGoesOnAsItsRunDoes(String scene, String backend) {
        BackendPlatforms.assumeSupported(backend);
        SavedGame saved = SavedGame.read(StoredSampleFiles.FOLDER.resolve("saves/" + scene + "-" + backend + ".save"));
        try (Engine unbroken = game(scene, backend).build();
                Engine loaded = game(scene, backend).load(saved).build()) {
            unbroken.runFrames(50, 60);
            loaded.runFrames(30, 60);

            assertThat(loaded.digest()).isEqualTo(unbroken.digest());
        }
    }

    private static Engine.Builder game(String scene, String backend) {
        return StoredSampleFiles.engine()
                .scene(StoredSampleFiles.FOLDER.resolve(scene + ".json"))
                .setting("physics", "backend", Data.of(backend));
    }
}
