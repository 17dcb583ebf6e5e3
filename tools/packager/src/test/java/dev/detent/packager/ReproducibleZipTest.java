package dev.detent.packager;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TimeZone;
import java.util.TreeMap;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.Test;

class ReproducibleZipTest {
    private static final Map<String, byte[]> FILES =
            Map.of("b/caf\u00e9.jar", new byte[100], "a", "#!/bin/sh".getBytes(StandardCharsets.UTF_8));

    @Test
    void theBytesDependOnNeitherTheOrderOfFilesNorTheTimeZone() throws IOException {
        TimeZone usual = TimeZone.getDefault();
        byte[] here = ReproducibleZip.of(new TreeMap<>(FILES));
        try {
            TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Chatham"));
            assertThat(ReproducibleZip.of(new TreeMap<>(FILES).descendingMap())).isEqualTo(here);
        } finally {
            TimeZone.setDefault(usual);
        }
    }

    @Test
    void onlyScriptsAreExecutable() throws IOException {
        try (ZipFile zip =
                ZipFile.builder().setByteArray(ReproducibleZip.of(FILES)).get()) {
            assertThat(zip.getEntry("a").getUnixMode() & 0777).isEqualTo(0755);
            assertThat(zip.getEntry("b/caf\u00e9.jar").getUnixMode() & 0777).isEqualTo(0644);
        }
    }
}
