package dev.detent.insight.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.insight.profile.Cost;
import dev.detent.insight.profile.Frame;
import dev.detent.insight.profile.Profile;
import dev.detent.insight.profile.Span;
import dev.detent.insight.profile.Stretch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BoundsTest {
    @Test
    void aCrowdedFrameKeepsItsLongSpansAndMergesTheShortOnesInsideTheirGroups() {
        SpanList list = new SpanList(64);
        long now = 0;
        for (int group = 0; group < 100; group++) {
            long groupStart = now;
            for (int i = 0; i < (group % 40 == 0 ? 5000 : 2); i++) {
                boolean slow = group == 40 && i == 2500;
                long end = now + (slow ? 50_000 : 10);
                list.add(span(Span.Kind.BATCH, slow ? "slow" : "quick", now, end));
                now = end;
            }
            list.add(span(Span.Kind.GROUP, "group", groupStart, now));
        }
        List<Span> kept = new ArrayList<>();

        list.moveTo(kept);

        assertThat(kept).hasSizeLessThanOrEqualTo(64).extracting(Span::name).containsOnlyOnce("slow");
        assertThat(kept.stream()
                        .mapToLong(span -> span.kind() == Span.Kind.MERGED ? span.calls() : 1)
                        .sum())
                .isEqualTo(3 * 5000 + 97 * 2 + 100);
        assertThat(kept.stream()
                        .filter(span -> !span.holdsOthers())
                        .mapToLong(Span::nanos)
                        .sum())
                .isEqualTo(now);
        for (Span span : kept) {
            assertThat(kept.stream().filter(other -> holds(other, span))).hasSize(span.depth());
        }
    }

    @Test
    void aLongRunKeepsItsLatestAndSlowestFramesAndOneNearTheMedian() {
        KeptFrames kept = new KeptFrames();
        List<Span> spans = Collections.nCopies(999, span(Span.Kind.STEP, "step", 0, 0));
        for (long number = 1; number <= 20_000; number++) {
            kept.add(new Frame(number, 0, number == 1234 ? 1_000_000 : number, 0, spans));
        }

        List<Long> numbers = kept.all().stream().map(Frame::number).toList();

        assertThat(numbers)
                .hasSizeLessThanOrEqualTo(100 + Profile.SLOWEST + KeptFrames.MOST_SAMPLES)
                .contains(1234L, 19_901L, 20_000L)
                .anyMatch(number -> Math.abs(number - 10_000) < 1000);
        assertThat(kept.describe()).contains("all 20000 frames", "the last 100, the 5 slowest");
    }

    @Test
    void theHistoryOfALongRunIsShortAndLosesNoFrame() {
        History history = new History();
        for (long number = 1; number <= 10_000; number++) {
            history.add(new Frame(number, 0, number == 77 ? 9 : 1, 2, List.of()));
        }

        assertThat(history.stretches()).hasSize(625).allMatch(stretch -> stretch.frames() == 16);
        assertThat(history.stretches().get(4)).isEqualTo(new Stretch(65, 16, 24, 9, 32));
    }

    @Test
    void endlessNamesAreCountedTogether() {
        CostTable costs = new CostTable();
        IntStream.range(0, 5000).forEach(i -> costs.add(span(Span.Kind.STEP, "step " + i, 0, 1)));

        assertThat(costs.sorted().byClass()).hasSize(4097).first().isEqualTo(new Cost("all others", 904, 904));
    }

    private static boolean holds(Span outer, Span inner) {
        return outer.holdsOthers()
                && !inner.holdsOthers()
                && outer.startNanos() <= inner.startNanos()
                && inner.endNanos() <= outer.endNanos();
    }

    private static Span span(Span.Kind kind, String name, long start, long end) {
        return new Span(kind, name, "", "", "G", 0, start, end, 1, 0, start);
    }
}
