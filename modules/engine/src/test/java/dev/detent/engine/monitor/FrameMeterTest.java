package dev.detent.engine.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FrameMeterTest {
    @Test
    void percentilesAreOfTheRecentFramesAndTotalsOfAll() {
        FrameMeter meter = new FrameMeter("e");
        assertThat(meter.totals().recentNanos(99)).isZero();

        meter.add(1_000_000, true, 0, 0);
        LongStream.rangeClosed(1, 4096).forEach(nanos -> meter.add(nanos, false, nanos, 7));

        FrameTotals totals = meter.totals();
        assertThat(Stream.of(0, 50, 99, 100).map(totals::recentNanos)).containsExactly(1L, 2048L, 4056L, 4096L);
        assertThat(totals)
                .extracting("frames", "overruns", "frameNanos", "ticks", "actors")
                .containsExactly(4097L, 1L, 1_000_000L + 4096 * 4097 / 2, 4096L, 7);
    }
}
