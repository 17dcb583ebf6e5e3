package dev.detent.benchmarks.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.detent.benchmarks.harness.WorkloadRunner;
import dev.detent.benchmarks.scheduler.counting.PlainLoopTickWorkload;
import dev.detent.benchmarks.scheduler.counting.TickWorkload;
import dev.detent.benchmarks.scheduler.counting.TickWorkloadRunner;
import dev.detent.benchmarks.scheduler.counting.TickWorkloadSpec;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The comparison means something only if every side does the same work, and if the check of that can fail. */
class SameWorkTest {
    private static final SchedulerWorkloads SMALL = new SchedulerWorkloads(2_000, 10);

    static Stream<Object[]> sides() {
        return SMALL.all().stream()
                .flatMap(workload -> workload.sides().stream().map(side -> new Object[] {workload.id(), side}));
    }

    @ParameterizedTest
    @MethodSource("sides")
    void everySideDoesTheWorkOfItsWorkload(String workload, String side) {
        try (WorkloadRunner runner = SMALL.get(workload).create(side)) {
            IntStream.range(0, 150).forEach(frame -> runner.frame());

            assertThat(catchThrowable(runner::verify)).isNull();
        }
    }

    @Test
    void aSideThatSkipsAFrameIsCaught() {
        WorkloadRunner lazy = new TickWorkloadRunner(TickWorkloadSpec.plain(10, 2), slots -> new TickWorkload() {
            private final TickWorkload honest = new PlainLoopTickWorkload(slots);

            @Override
            public int replace(int slot) {
                return honest.replace(slot);
            }

            @Override
            public int ticks(int slot) {
                return honest.ticks(slot);
            }

            @Override
            public void frame(long nowNanos, long deltaNanos) {
                if (nowNanos > deltaNanos) {
                    honest.frame(nowNanos, deltaNanos);
                }
            }
        });
        lazy.frame();
        lazy.frame();

        assertThatIllegalStateException().isThrownBy(lazy::verify).withMessageContaining("1 instead of 2");
    }
}
