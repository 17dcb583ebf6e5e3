package dev.detent.cli;

import static dev.detent.cli.Outcome.ROOT;
import static dev.detent.cli.Outcome.detent;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.fixture.Javac;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginsIT {
    @TempDir
    Path folder;

    @Test
    @Tag("jdk")
    void theListHasPluginsBackendsAndComponentTypes() throws Exception {
        assertThat(detent(folder, "plugins", "--format", "json").success())
                .contains(
                        "{\"id\": \"gameplay\", \"version\": \"",
                        "{\"id\": \"software\", \"kind\": \"render\", \"available\": true",
                        "{\"name\": \"spin\"");
    }

    @Test
    void anOutsideModuleRunsInItsOwnLayerAndItsFailureShowsItsStack() throws Exception {
        Path module = Files.writeString(folder.resolve("module-info.java"), """
                module acme { requires dev.detent.plugin.api; provides dev.detent.plugin.Plugin with acme.Doors; }""");
        Path plugin = Files.writeString(folder.resolve("Doors.java"), """
                package acme;
                public class Doors implements dev.detent.plugin.Plugin {
                    public void install(dev.detent.plugin.PluginContext context) {
                        context.warn(getClass().getModule() + " got " + context.settings().get("count").asLong());
                        context.onFrameEnd(() -> { throw new IllegalStateException("stuck"); });
                    }
                }""");
        String sdk = Files.readString(ROOT.resolve("tools/cli/target/module-path.txt"));
        Javac.compile(folder.resolve("my plugin"), "--module-path", sdk, module, plugin);
        Files.writeString(folder.resolve("s.json"), "{\"format\": 1}");

        Outcome run = detent(folder, "run", "s.json", "--plugins", "my plugin", "--set=acme.count=3", "--keep-going");

        assertThat(run.err()).contains("module acme got 3", "threw in frame 1", "Doors.java:5");
        assertThat(run.out()).containsPattern("frames +600");
        assertThat(run.code()).isOne();
    }
}
