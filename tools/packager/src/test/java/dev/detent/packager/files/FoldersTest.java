package dev.detent.packager.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FoldersTest {
    @Test
    void aMirrorDropsWhatIsOldAndLeavesWhatIsEqualUntouched(@TempDir Path folder) throws IOException {
        Folders.mirror(folder, Map.of("same", new byte[1], "changed", new byte[1], "old/version/jar", new byte[1]));
        Files.setLastModifiedTime(folder.resolve("same"), FileTime.fromMillis(0));

        Folders.mirror(folder, Map.of("same", new byte[1], "changed", new byte[2]));

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("same", "changed");
        assertThat(folder.resolve("changed")).hasSize(2);
        assertThat(Files.getLastModifiedTime(folder.resolve("same")).toMillis()).isZero();
    }
}
