package dev.detent.benchmarks.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** Figures from different commits can be compared only while they are summarised in the same way. */
class BenchmarkStatisticsTest {
    @Test
    void betweenTwoValuesAMedianIsTheLargerAndAQuantileTheSmaller() {
        double[] values = {4, 1, 3, 2};

        assertThat(BenchmarkReport.median(values)).isEqualTo(3);
        assertThat(BenchmarkReport.quantile(values, 0.5)).isEqualTo(2);
        assertThat(BenchmarkReport.range(values, 0, 1)).isEqualTo("1.00 to 4.00");
    }

    @Test
    void sidesTakeTurnsAndAreComparedRoundByRound() throws Exception {
        AtomicInteger turn = new AtomicInteger();

        var rounds = new InterleavedRounds<String, Integer>(3, List.of("a", "b"), side -> turn.incrementAndGet());

        assertThat(rounds.of("a")).containsExactly(1, 3, 5);
        assertThat(rounds.median("b", Integer::doubleValue)).isEqualTo(4);
        assertThat(rounds.ratios("b", "a", Integer::doubleValue)).containsExactly(2, 4.0 / 3, 6.0 / 5);
    }

    @Test
    void aTargetIsMetUpToAndIncludingItsValue() {
        assertThat(BenchmarkReport.atLeast(2, 2)).isEqualTo("at least 2.00, met");
        assertThat(BenchmarkReport.atLeast(2, 1.9)).isEqualTo("at least 2.00, missed");
        assertThat(BenchmarkReport.atMost(1.1, 1.1)).isEqualTo("at most 1.10, met");
        assertThat(BenchmarkReport.atMost(1.1, 1.2)).isEqualTo("at most 1.10, missed");
    }
}
