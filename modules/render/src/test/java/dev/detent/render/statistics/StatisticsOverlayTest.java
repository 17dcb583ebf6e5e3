package dev.detent.render.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.assets.Assets;
import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StatisticsOverlayTest {
    @Test
    void theOverlayGivesTheFrameTheDrawsAndTheCacheInRowsOfOneLength() {
        try (Engine engine = Engine.builder()
                .setting("assets", "cacheMegabytes", Data.of(32))
                .workers(0)
                .build()) {
            StatisticsOverlay statisticsOverlay = new StatisticsOverlay(engine.service(Assets.class));
            statisticsOverlay.frameStarted();

            String text = statisticsOverlay.text("some", new DrawStatistics(10_000, 1234, 14_808, 3, 6, 9, 2048));

            assertThat(text)
                    .contains("frame   1 on some", "1,234 of 10,000; 14,808 triangles", "3, and 6 for shadows")
                    .contains("9 objects; 2.0 kB sent", "0.0 idle, of 32", "loads 0; hits 0; evictions 0");
            assertThat(text.lines().map(String::length).distinct()).hasSize(1);
        }
    }

    @Test
    void timesAreOverTheLastSixtyFrames() {
        StatisticsOverlay.RecentDurations durations = new StatisticsOverlay.RecentDurations();
        durations.add(900_000_000);
        durations.add(62_000_000);
        IntStream.range(0, 59).forEach(frame -> durations.add(2_000_000));

        assertThat(List.of(durations.meanMillis(), durations.worstMillis())).containsExactly(3.0, 62.0);
    }
}
