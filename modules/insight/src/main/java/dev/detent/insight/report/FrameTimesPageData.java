package dev.detent.insight.report;

import dev.detent.insight.profile.CostTotal;
import dev.detent.insight.profile.Histogram;
import dev.detent.insight.profile.Profile;
import java.util.List;

/** Builds the report page's data for the whole run: frame times, dropped time and costs. */
final class FrameTimesPageData {
    private static final int MAX_COSTS = 300;

    private FrameTimesPageData() {}

    static PageDataBuilder of(Profile profile, long budgetNanos) {
        Histogram times = profile.times();
        PageDataBuilder statistics = new PageDataBuilder()
                .number("count", times.count())
                .number("mean", times.totalNanos() / Math.max(1, times.count()))
                .number("median", times.percentile(50))
                .number("p90", times.percentile(90))
                .number("p99", times.percentile(99))
                .number("max", times.maxNanos())
                .number("budget", budgetNanos)
                .number("overBudget", times.countOver(budgetNanos))
                .number("waited", profile.waitedNanos());
        PageDataBuilder costs = new PageDataBuilder()
                .objects("byPlugin", mostExpensive(profile.costs().byPlugin()), FrameTimesPageData::cost)
                .objects("byClass", mostExpensive(profile.costs().byClass()), FrameTimesPageData::cost)
                .objects("byGroup", mostExpensive(profile.costs().byGroup()), FrameTimesPageData::cost);
        return new PageDataBuilder()
                .object("times", statistics)
                .objects(
                        "history",
                        profile.history(),
                        range -> new PageDataBuilder()
                                .number("first", range.firstFrame())
                                .number("frames", range.frames())
                                .number("mean", range.meanNanos())
                                .number("max", range.maxNanos())
                                .number("dropped", range.droppedNanos()))
                .objects(
                        "dropped",
                        profile.dropped(),
                        dropped -> new PageDataBuilder()
                                .text("cause", dropped.cause())
                                .number("nanos", dropped.nanos())
                                .number("frames", dropped.frames())
                                .number("firstFrame", dropped.firstFrame()))
                .object("costs", costs)
                .prose("kept", profile.whatWasKept());
    }

    private static List<CostTotal> mostExpensive(List<CostTotal> costs) {
        return PageDataBuilder.sumTail(
                costs,
                MAX_COSTS,
                (name, rest) -> new CostTotal(
                        name,
                        rest.stream().mapToLong(CostTotal::nanos).sum(),
                        rest.stream().mapToLong(CostTotal::calls).sum()));
    }

    private static PageDataBuilder cost(CostTotal cost) {
        return new PageDataBuilder()
                .text("name", cost.name())
                .number("nanos", cost.nanos())
                .number("calls", cost.calls());
    }
}
