package dev.detent.insight.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class HistogramTest {
    @Test
    void percentilesAreRightToOnePercent() {
        Histogram times = new Histogram();
        LongStream.rangeClosed(1, 1000).forEach(micros -> times.add(micros * 1000));

        assertThat(times.percentile(50)).isBetween(495_000L, 500_000L);
        assertThat(times.percentile(99)).isBetween(980_100L, 990_000L);
    }
}
