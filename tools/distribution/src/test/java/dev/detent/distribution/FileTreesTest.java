package dev.detent.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileTreesTest {
    @Test
    void aMirrorDropsWhatIsOldAndLeavesWhatIsEqualUntouched(@TempDir Path folder) throws IOException {
        FileTrees.mirror(folder, Map.of("same", new byte[1], "changed", new byte[1], "old/version/jar", new byte[1]));
        Files.setLastModifiedTime(folder.resolve("same"), FileTime.fromMillis(0));

        FileTrees.mirror(folder, Map.of("same", new byte[1], "changed", new byte[2]));

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("same", "changed");
        assertThat(folder.resolve("changed")).hasSize(2);
        assertThat(Files.getLastModifiedTime(folder.resolve("same")).toMillis()).isZero();
    }

    @Test
    void aWriteThatFailsLeavesNoPartialFile(@TempDir Path folder) throws IOException {
        FileTrees.write(folder, Map.of("a/b", new byte[1]));

        assertThatIOException().isThrownBy(() -> FileTrees.writeFile(folder.resolve("a"), new byte[1]));

        assertThat(FileTrees.read(folder)).containsOnlyKeys("a/b");
    }
}
