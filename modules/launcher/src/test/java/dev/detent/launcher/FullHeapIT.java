package dev.detent.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each run has a JVM of its own, with a tiny heap and none of the JDK's management modules. On a busy machine any of
 * them may also warn of a slow frame or a thrashing heap.
 */
class FullHeapIT {
    @TempDir
    Path folder;

    private record Outcome(int code, String out, String err) {}

    private Outcome run(String fault, String actors, String heap, String... flags) throws Exception {
        Path services = Files.createDirectories(folder.resolve("plugin/META-INF/services"));
        Files.writeString(services.resolve(Plugin.class.getName()), Filler.class.getName());
        Files.writeString(folder.resolve("s.json"), ("{'format': 1, 'actors': [" + actors + "]}").replace('\'', '"'));
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heap,
                "-XX:+UseG1GC",
                "-XX:TieredStopAtLevel=1",
                "--limit-modules=jdk.unsupported",
                "-Dfault=" + fault,
                "--class-path=plugin" + File.pathSeparator + System.getProperty("java.class.path"),
                Filler.class.getName(),
                "s.json",
                "--workers=1");
        builder.command().addAll(List.of(flags));
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        Process child = builder.directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(child.waitFor(60, TimeUnit.SECONDS))
                    .as("it ended; it printed: %s", Files.readString(err))
                    .isTrue();
        } finally {
            child.destroyForcibly();
        }
        return new Outcome(child.exitValue(), Files.readString(out), Files.readString(err));
    }

    @ParameterizedTest
    @ValueSource(strings = {"throw", "throw on the game thread"})
    void aFunctionThatFillsTheHeapEndsTheRunAndIsNamed(String fault) throws Exception {
        Outcome outcome = run(fault, "", "12m");

        assertThat(outcome.err()).contains("Out of memory", "(\"filler\", frame 1)");
        assertThat(outcome.code()).isEqualTo(1);
    }

    @Test
    void aReportIsWrittenOrSaidNotToBe() throws Exception {
        Outcome outcome = run("throw", "", "12m", "--report=r.html", "--renderer=none");

        assertThat(outcome.err())
                .contains("Out of memory")
                .contains(
                        Files.exists(folder.resolve("r.html"))
                                ? "the report up to the failure is in r.html"
                                : "the report was not written to r.html");
    }

    @Test
    void theMessageNeedsNoMemoryAtAll() throws Exception {
        Outcome outcome = run("throw, and fill it again in stop", "", "12m");

        assertThat(outcome.err()).contains("Out of memory");
        assertThat(outcome.code()).isEqualTo(1);
    }

    @Test
    void aHeapThatStaysFullEndsTheRunThoughNothingThrows() throws Exception {
        Outcome outcome = run("hang", "", "12m");

        assertThat(outcome.err()).contains("Out of memory");
        assertThat(outcome.code()).isEqualTo(1);
    }

    @Test
    void hashingWritingAndClosingFitInWhatALargeSceneLeaves() throws Exception {
        String actors = "{'name': 'a', 'repeat': {'count': [200, 200, 1]}}";

        Outcome outcome = run("leave 3 MB", actors, "40m", "--frames=1", "--state=state.json");

        assertThat(outcome.code()).as("it printed: %s", outcome.err()).isZero();
        assertThat(outcome.out()).contains("plugin stopped");
        assertThat(Files.readAllLines(folder.resolve("state.json")).stream().filter(line -> line.contains("position")))
                .hasSize(40_000)
                .isSorted();
    }

    public static final class Filler implements Plugin {
        private static volatile Object[] kept;
        private boolean fillsInStop;

        public static void main(String[] words) {
            System.exit(Launcher.run(List.of(words), System.out, System.err));
        }

        @Override
        public void install(PluginContext context) {
            String fault = System.getProperty("fault");
            TickSpec onWorker = TickSpec.in(TickGroup.START_PHYSICS).anyThread().endingIn(TickGroup.END_PHYSICS);
            boolean hangs = fault.equals("hang");
            fillsInStop = fault.endsWith("in stop");
            if (fault.startsWith("leave")) {
                context.onFrameEnd(Filler::leaveLittle);
                return;
            }
            TickSpec spec = fault.endsWith("game thread") ? TickSpec.in(TickGroup.PRE_PHYSICS) : onWorker;
            context.ticks().register(spec.named("filler"), tick -> {
                // Meanwhile the game thread comes to wait at the barrier.
                LockSupport.parkNanos(200_000_000);
                try {
                    fillToTheLastByte(2);
                } finally {
                    while (hangs) {
                        LockSupport.park();
                    }
                }
            });
        }

        @Override
        public void stop() {
            if (fillsInStop) {
                fillToTheLastByte(2);
            }
            System.out.println("plugin stopped");
        }

        /** The JVM finds a little more room after each of its first failures. */
        private static void fillToTheLastByte(int attempts) {
            try {
                while (true) {
                    kept = new Object[] {kept};
                }
            } finally {
                if (attempts > 1) {
                    fillToTheLastByte(attempts - 1);
                }
            }
        }

        private static void leaveLittle() {
            try {
                while (true) {
                    kept = new Object[] {kept, new byte[128 << 10]};
                }
            } catch (OutOfMemoryError full) {
                for (int i = 0; i < 24; i++) {
                    kept = (Object[]) kept[0];
                }
            }
        }
    }
}
