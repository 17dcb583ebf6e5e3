package dev.detent.cli.link.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.json.JsonReader;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuntimeManifestTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [] | 1:1: a manifest must be an object
            { "name": "a" } | 1:1: the manifest has no "format"
            { "format": 2, "later": 1 } | 1:13: the manifest is in format 2
            { "format": 1, "actors": [] } | this is a scene, not a manifest
            { "format": 1 } | "name" is missing
            { "format": 1, "name": "a; b" } | 1:24: "name" must be a command's name
            { "format": 1, "name": "Java" } | the name "Java" is taken
            { "format": 1, "name": "a", "plugin": [] } | "plugin" in the manifest; did you mean "plugins"?
            { "format": 1, "name": "a", "with": "ode" } | "with" must be a list
            { "format": 1, "name": "a", "with": [1] } | 1:38: "with" must be a list of strings
            { "format": 1, "name": "a", "version": "1\\n2" } | "version" must be one line
            { "format": 1, "name": "a", "platform": "linux-x86" } | did you mean "linux-x64"?
            { "format": 1, "name": "a", "jvmOptions": ["Xmx1g"] } | "Xmx1g" is no JVM option
            { "format": 1, "name": "a", "jvmOptions": ["-jar"] } | the launcher says what Java runs
            { "format": 1, "name": "a", "runFlags": ["--watch"] } | "runFlags" are for the default scene
            """)
    void aFaultIsNamedWithItsPlace(String json, String message, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("runtime.json"), json);

        assertThatThrownBy(() -> RuntimeManifest.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(file + ":1:")
                .hasMessageContaining(message);
    }

    @Test
    void theManualHasEveryKeyAndASampleThatReads() throws IOException {
        String manual = Files.readString(Path.of(System.getProperty("detent.root"), "sdk-docs/runtimes.md"));
        String sample = manual.substring(manual.indexOf("```jsonc") + "```jsonc".length())
                .split("```", -1)[0];

        assertThat(RuntimeManifest.KEYS).allMatch(key -> manual.contains("| `" + key + "` |"));
        assertThat(RuntimeManifest.of(JsonReader.parse(sample, Location.named("the manual")))
                        .name())
                .isEqualTo(Data.of("arena"));
    }
}
