package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.fixture.Javac;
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
    /** Its first frame goes on until the signal has been logged. */
    private static final String PLUGIN = """
            package slow;
            import dev.detent.plugin.*;
            import java.io.File;
            public class Slow implements Plugin {
                PluginContext context;
                public void install(PluginContext context) {
                    this.context = context;
                    context.onFrameStart(() -> {
                        new File("started").mkdir();
                        while (new File("server.log").length() == 0) {
                            java.util.concurrent.locks.LockSupport.parkNanos(1_000_000);
                        }
                        System.out.println("frame finished");
                    });
                }
                public void stop() {
                    System.out.println("plugin stopped");
                    context.warn("last words");
                }
            }""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"--frames=1000000000", "--realtime"})
    void termFinishesTheFrameWritesTheOutputsAndStopsThePlugins(String kind) throws Exception {
        installPlugin();
        Files.writeString(folder.resolve("scene.json"), "{ \"format\": 1 }");
        Files.writeString(folder.resolve("log.properties"), """
                handlers=java.util.logging.FileHandler
                java.util.logging.FileHandler.pattern=server.log
                java.util.logging.FileHandler.formatter=java.util.logging.SimpleFormatter
                """);
        String options = "-Djava.util.logging.config.file=log.properties -Xlog:class+load:classes.log";
        String words =
                "run scene.json --plugins slow --state s.json --screenshot s.png --size 8x8 --renderer software ";
        try (Running run = new Running(folder, Map.of("DETENT_JAVA_OPTS", options), words + kind)) {
            run.await("the first frame", () -> Files.exists(folder.resolve("started")));

            Outcome outcome = run.terminate();

            assertThat(outcome.code()).as(outcome.err()).isEqualTo(143);
            assertThat(outcome.out()).containsSubsequence("frame finished", "by a signal", "plugin stopped");
            assertThat(folder.resolve("s.json")).content().contains("\"hash\"");
            assertThat(folder.resolve("s.png")).isNotEmptyFile();
            assertThat(outcome.err()).isEmpty();
            assertThat(folder.resolve("server.log")).content().containsSubsequence("stopping on SIGTERM", "last words");
            // The log is opened by the signal, during the first frame.
            String classes = Files.readString(folder.resolve("classes.log"));
            assertThat(classes).doesNotContain("FrameEvent ");
            assertThat(classes.substring(0, classes.indexOf("java.util.logging.FileHandler")))
                    .doesNotContain("MBeanServer", "jdk.jfr.internal");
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
