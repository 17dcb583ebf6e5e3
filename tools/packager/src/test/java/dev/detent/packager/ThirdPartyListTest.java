package dev.detent.packager;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThirdPartyListTest {
    @Test
    void aLibraryIsListedWithItsLicenceOrFailsTheBuild(@TempDir Path folder) throws IOException {
        Path table = Files.writeString(folder.resolve("licences.txt"), "hinge.oil Oil: MIT\nlatch Latch: Zlib\n");
        Path latch = Files.write(folder.resolve("latch-1.jar"), ReproducibleZip.of(Map.of("a.txt", new byte[1])));
        Path hinge = Files.copy(latch, folder.resolve("hinge-1.jar"));

        assertThat(ThirdPartyList.list(table, List.of(latch))).asString().endsWith("\nlatch-1.jar\n  Latch: Zlib\n");
        assertThatThrownBy(() -> ThirdPartyList.list(table, List.of(hinge)))
                .hasMessageContaining("licence of hinge to");
    }
}
