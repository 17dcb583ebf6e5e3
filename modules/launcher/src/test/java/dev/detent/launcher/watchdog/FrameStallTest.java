package dev.detent.launcher.watchdog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.engine.Engine;
import dev.detent.launcher.output.RunConsole;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class FrameStallTest {
    private static final long SECOND = 1_000_000_000;

    private final FrameStallDetector timer = new FrameStallDetector();
    private final List<String> reports = new ArrayList<>();

    private List<Long> reportsDuring(long frame, int seconds) {
        List<Long> times = new ArrayList<>();
        for (int i = 0; i <= seconds; i++) {
            if (timer.add(frame, SECOND)) {
                times.add(timer.seconds());
            }
        }
        return times;
    }

    @Test
    void aFrameIsReportedAfterTenSecondsAndThenEverMoreRarely() {
        assertThat(reportsDuring(0, 100)).as("loading").isEmpty();
        assertThat(reportsDuring(1, 9)).isEmpty();
        assertThat(reportsDuring(2, 50)).containsExactly(10L, 20L, 40L);
        assertThat(reportsDuring(3, 50)).as("as slow as the last").isEmpty();
        assertThat(reportsDuring(4, 0)).isEmpty();
        assertThat(reportsDuring(5, 15)).containsExactly(10L);
    }

    private void neverReturns(RunWatchdog watchdog) {
        reports.add(
                CompletableFuture.supplyAsync(watchdog::describeRunningCalls).join());
    }

    @Test
    void aReportNamesTheHookOrFunctionAndShowsItsStack() {
        RunConsole console = new RunConsole(System.out, System.err, Optional.empty(), null);
        try (RunWatchdog watchdog = new RunWatchdog(console)) {
            TickSpec onWorker = TickSpec.in(TickGroup.START_PHYSICS).anyThread().endingIn(TickGroup.END_PHYSICS);
            Engine.Builder builder = Engine.builder().workers(1).plugin("game", context -> {
                neverReturns(watchdog);
                context.onFrameStart(() -> neverReturns(watchdog));
                context.ticks().register(onWorker.named("think"), tick -> neverReturns(watchdog));
                context.ticks()
                        .register(TickSpec.in(TickGroup.POST_PHYSICS).named("aim"), tick -> neverReturns(watchdog));
            });
            try (Engine engine = watchdog.load(builder, Path.of("s.json"))) {
                engine.runFrames(1, 60);
            }
        }

        assertThat(reports)
                .satisfiesExactly(
                        text -> assertThat(text).contains("The engine, on the game thread:"),
                        text -> assertThat(text).contains("frame start", "of \"game\", on the game thread:"),
                        text -> assertThat(text).contains("\"think\" of \"game\", on detent-worker-1:"),
                        text -> assertThat(text).contains("\"aim\" of \"game\", on the game thread:"))
                .allSatisfy(text -> assertThat(text).contains("FrameStallTest.neverReturns("));
    }
}
