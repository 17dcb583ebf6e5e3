package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows has no TERM signal")
class SignalIT {
    /** Its first frame goes on until the JVM has begun to shut down. */
    private static final String PLUGIN = """
            package slow;
            import dev.detent.plugin.*;
            import java.io.File;
            import java.util.concurrent.CompletableFuture;
            public class Slow implements Plugin {
                public void install(PluginContext context) {
                    var signalled = new CompletableFuture<Boolean>();
                    Runtime.getRuntime().addShutdownHook(new Thread(() -> signalled.complete(true)));
                    context.onFrameStart(() -> {
                        new File("started").mkdir();
                        signalled.join();
                        System.out.println("frame finished");
                    });
                }
                public void stop() {
                    System.out.println("plugin stopped");
                }
            }""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"--frames=1000000000", "--realtime"})
    void termFinishesTheFrameWritesTheOutputsAndStopsThePlugins(String kind) throws Exception {
        installPlugin();
        Files.writeString(folder.resolve("scene.json"), "{ \"format\": 1 }");
        String words =
                "run scene.json --plugins slow --state s.json --screenshot s.png --size 8x8 --renderer software ";
        try (Running run = new Running(folder, Map.of(), words + kind)) {
            run.await("the first frame", () -> Files.exists(folder.resolve("started")));

            Outcome outcome = run.terminate();

            assertThat(outcome.code()).as(outcome.err()).isEqualTo(143);
            assertThat(outcome.out()).containsSubsequence("frame finished", "by a signal", "plugin stopped");
            assertThat(folder.resolve("s.json")).content().contains("\"hash\"");
            assertThat(folder.resolve("s.png")).isNotEmptyFile();
        }
    }

    private void installPlugin() throws IOException {
        Path module = Files.writeString(folder.resolve("module-info.java"), """
                module slow { requires dev.detent.plugin.api; provides dev.detent.plugin.Plugin with slow.Slow; }""");
        Path plugin = Files.writeString(folder.resolve("Slow.java"), PLUGIN);
        String sdk = Files.readString(Outcome.ROOT.resolve("tools/cli/target/module-path.txt"));
        Javac.compile(folder.resolve("slow"), "--module-path", sdk, module, plugin);
    }
}
