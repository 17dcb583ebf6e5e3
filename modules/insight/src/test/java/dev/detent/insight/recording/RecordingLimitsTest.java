package dev.detent.insight.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.insight.profile.CostTotal;
import dev.detent.insight.profile.FrameRangeTimes;
import dev.detent.insight.profile.Profile;
import dev.detent.insight.profile.ProfileSpan;
import dev.detent.insight.profile.RecordedFrame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecordingLimitsTest {
    @Test
    void aCrowdedFrameKeepsItsLongSpansAndMergesTheShortOnesInsideTheirGroups() {
        BoundedSpanList list = new BoundedSpanList(64);
        long now = 0;
        for (int group = 0; group < 100; group++) {
            long groupStart = now;
            for (int i = 0; i < (group % 40 == 0 ? 5000 : 2); i++) {
                boolean slow = group == 40 && i == 2500;
                long end = now + (slow ? 50_000 : 10);
                list.add(span(ProfileSpan.Kind.BATCH, slow ? "slow" : "quick", now, end));
                now = end;
            }
            list.add(span(ProfileSpan.Kind.GROUP, "group", groupStart, now));
        }
        List<ProfileSpan> kept = new ArrayList<>();

        list.moveTo(kept);

        assertThat(kept)
                .hasSizeLessThanOrEqualTo(64)
                .extracting(ProfileSpan::name)
                .containsOnlyOnce("slow");
        assertThat(kept.stream()
                        .mapToLong(span -> span.kind() == ProfileSpan.Kind.MERGED ? span.calls() : 1)
                        .sum())
                .isEqualTo(3 * 5000 + 97 * 2 + 100);
        assertThat(kept.stream()
                        .filter(span -> !span.isContainer())
                        .mapToLong(ProfileSpan::nanos)
                        .sum())
                .isEqualTo(now);
        for (ProfileSpan span : kept) {
            assertThat(kept.stream().filter(other -> holds(other, span))).hasSize(span.depth());
        }
    }

    @Test
    void aLongRunKeepsItsLatestAndSlowestFramesAndOneNearTheMedian() {
        RetainedFrames kept = new RetainedFrames();
        List<ProfileSpan> spans = Collections.nCopies(999, span(ProfileSpan.Kind.STEP, "step", 0, 0));
        for (long number = 1; number <= 20_000; number++) {
            kept.add(new RecordedFrame(number, 0, number == 1234 ? 1_000_000 : number, 0, spans));
        }

        List<Long> numbers = kept.all().stream().map(RecordedFrame::number).toList();

        assertThat(numbers)
                .hasSizeLessThanOrEqualTo(100 + Profile.SLOWEST + RetainedFrames.MAX_SAMPLES)
                .contains(1234L, 19_901L, 20_000L)
                .anyMatch(number -> Math.abs(number - 10_000) < 1000);
        assertThat(kept.describe()).contains("all 20000 frames", "the last 100, the 5 slowest");
    }

    @Test
    void theHistoryOfALongRunIsShortAndLosesNoFrame() {
        FrameTimeHistory history = new FrameTimeHistory();
        for (long number = 1; number <= 10_000; number++) {
            history.add(new RecordedFrame(number, 0, number == 77 ? 9 : 1, 2, List.of()));
        }

        assertThat(history.ranges()).hasSize(625).allMatch(range -> range.frames() == 16);
        assertThat(history.ranges().get(4)).isEqualTo(new FrameRangeTimes(65, 16, 24, 9, 32));
    }

    @Test
    void endlessNamesAreCountedTogether() {
        CostAccumulator costs = new CostAccumulator();
        IntStream.range(0, 5000).forEach(i -> costs.add(span(ProfileSpan.Kind.STEP, "step " + i, 0, 1)));

        assertThat(costs.sorted().byClass()).hasSize(4097).first().isEqualTo(new CostTotal("all others", 904, 904));
    }

    private static boolean holds(ProfileSpan outer, ProfileSpan inner) {
        return outer.isContainer()
                && !inner.isContainer()
                && outer.startNanos() <= inner.startNanos()
                && inner.endNanos() <= outer.endNanos();
    }

    private static ProfileSpan span(ProfileSpan.Kind kind, String name, long start, long end) {
        return new ProfileSpan(kind, name, "", "", "G", 0, start, end, 1, 0, start);
    }
}
