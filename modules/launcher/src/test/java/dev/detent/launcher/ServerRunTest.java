package dev.detent.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.launcher.output.RunConsole;
import dev.detent.plugin.InputException;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.System.Logger.Level;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.concurrent.CompletableFuture;
import javax.management.MBeanServer;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sun.misc.Signal;

class ServerRunTest {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final PrintStream text = new PrintStream(bytes, true, StandardCharsets.UTF_8);

    @Test
    void aPacedRunIsInJmxUnderItsScenesNameUntilASignal(@TempDir Path folder) throws Exception {
        Path scene = Files.writeString(folder.resolve("arena.json"), "{\"format\": 1}");
        MBeanServer server = ManagementFactory.getPlatformMBeanServer();
        ObjectName name = new ObjectName("dev.detent:type=Engine,name=arena");
        CompletableFuture<Integer> run = CompletableFuture.supplyAsync(
                () -> Launcher.run(List.of(scene.toString(), "--realtime", "--workers=0"), text, text));
        while (!server.isRegistered(name) && !run.isDone()) {
            Thread.sleep(5);
        }
        assertThat((Long) server.getAttribute(name, "Frames")).isPositive();

        Signal.raise(new Signal("TERM"));

        assertThat(run.get()).isEqualTo(143);
        assertThat(server.isRegistered(name)).isFalse();
        assertThat(bytes.toString(StandardCharsets.UTF_8)).startsWith("physics").contains("by a signal");
    }

    @Test
    void withNoLogMessagesArePlainAndNotesAreLeftOut() {
        tellEverything(Optional.empty());

        assertThat(bytes.toString(StandardCharsets.UTF_8).lines()).containsExactly("warning: odd", "broken", "over");
    }

    @Test
    void aLogTakesTheMessagesAndWhatEndsTheRunIsPrintedToo() {
        RecordingLogger log = new RecordingLogger(new ArrayList<>());

        tellEverything(Optional.of(log));

        assertThat(log.lines()).containsExactly("INFO started", "WARNING odd", "ERROR broken", "ERROR over");
        assertThat(bytes.toString(StandardCharsets.UTF_8).lines()).containsExactly("over");
    }

    private void tellEverything(Optional<System.Logger> logger) {
        RunConsole console = new RunConsole(text, text, Optional.empty(), logger.orElse(null));
        console.logOnly("started");
        console.warning("odd");
        console.failure(new InputException("broken"), false);
        console.fatal(new InputException("over"), false);
    }

    private record RecordingLogger(List<String> lines) implements System.Logger {
        @Override
        public String getName() {
            return "kept";
        }

        @Override
        public boolean isLoggable(Level level) {
            return true;
        }

        @Override
        public void log(Level level, ResourceBundle bundle, String message, Throwable thrown) {
            lines.add(level + " " + message);
        }

        @Override
        public void log(Level level, ResourceBundle bundle, String format, Object... values) {
            throw new AssertionError("Users' text must not be taken as a format: " + format);
        }
    }
}
