package com.example.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.engine.Engine;
import dev.detent.engine.SaveSummary;
import dev.detent.engine.SavedGame;
import dev.detent.plugin.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("jdk")
class SaveFileTest {
    @TempDir
    Path folder;

    @Test
    void aSummaryIsReadWithoutTheRest() throws IOException {
        Path file = folder.resolve("é one.save");
        try (Engine engine = SavePropertyTest.builder(0).build()) {
            engine.runFrame(250_000_000);
            SavedGame saved = engine.save("Höhle\n1");
            CompletableFuture.runAsync(
                            () -> assertThatCode(() -> saved.write(file)).doesNotThrowAnyException())
                    .join();
        }
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 200));

        SaveSummary summary = SaveSummary.read(file);

        assertThat(List.of(summary.scene(), summary.frame(), summary.gameTime(), summary.label()))
                .containsExactly("scene.json", 1L, Duration.ofMillis(250), "Höhle\n1");
        assertRefused(file, "it ends too early");
    }

    @Test
    void aChangeToAnyByteIsRefused() throws IOException {
        Path file = folder.resolve("small.save");
        try (Engine engine = Engine.builder().build()) {
            engine.save().write(file);
        }
        byte[] whole = Files.readAllBytes(file);

        for (int at = 0; at < whole.length; at++) {
            byte[] damaged = whole.clone();
            damaged[at] ^= (byte) (1 << at % Byte.SIZE);
            assertRefused(Files.write(file, damaged), "save");
        }
        assertRefused(Files.write(file, Arrays.copyOf(whole, whole.length + 1)), "goes on after its end");
    }

    @Test
    void foreignLaterAndMissingFilesAreRefusedByName() throws IOException {
        assertRefused(Files.writeString(folder.resolve("scene.json"), "{}"), "this is not a save");
        assertRefused(Files.writeString(folder.resolve("later"), "DETENTSV\0\0\0\2"), "has format 2");
        assertRefused(folder.resolve("none"), "there is no such save");
        assertRefused(folder, "no ordinary file");
    }

    @Test
    void aWriteThatFailsNamesTheFileAndLeavesNothing() throws IOException {
        Path file = folder.resolve("missing/game.save");
        try (Engine engine = Engine.builder().build()) {
            assertThatThrownBy(() -> engine.save().write(file))
                    .isInstanceOf(IOException.class)
                    .hasMessageStartingWith(file.toString());
            assertThatThrownBy(() -> engine.save("x".repeat(1001))).hasMessageContaining("at most 1000 characters");
        }
        assertThat(folder).isEmptyDirectory();
    }

    /** Each was made after 90 frames with no input. They stand for players' saves, so never write them again. */
    @Test
    void theStoredSavesOfFormat1GoOnAsTheirRunsDo() throws IOException {
        assertGoesOn("world-1.save", () -> SavePropertyTest.builder(1).build());
        assertGoesOn("values-1.save", Games.withComponent(Hoard.class, Hoard::new));
    }

    private void assertGoesOn(String name, Supplier<Engine> game) throws IOException {
        try (InputStream stored = SaveFileTest.class.getResourceAsStream(name);
                Engine unbroken = game.get();
                Engine loaded = game.get()) {
            loaded.load(SavedGame.read(Files.write(folder.resolve(name), stored.readAllBytes())));
            unbroken.runFrames(120, 60);
            loaded.runFrames(30, 60);
            assertThat(loaded.digest()).isEqualTo(unbroken.digest());
        }
    }

    private static void assertRefused(Path file, String why) {
        assertThatThrownBy(() -> SavedGame.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(file.toString())
                .hasMessageContaining(why);
    }
}
