package dev.detent.launcher.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.plugin.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
    @Test
    void aWriteThatFailsLeavesTheOldFileAndNoOther(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("state.json"), "old");

        assertThatThrownBy(() -> OutputFile.checked("--state", file).write(out -> {
                    out.write(1);
                    throw new IOException("disk full");
                }))
                .hasMessageContaining("disk full");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("state.json");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aReplacedFileKeepsItsPermissions(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("state.json"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));

        OutputFile.checked("--state", file).write(out -> out.write('n'));

        assertThat(file).hasContent("n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFolderThatTakesNoFilesIsFoundBeforeTheRun() {
        assertThatThrownBy(() -> OutputFile.checked("--state", Path.of("/proc/state.json")))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("--state /proc/state.json: ")
                .hasMessageNotContaining(".tmp");
    }
}
