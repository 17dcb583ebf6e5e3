package dev.detent.insight.report;

import dev.detent.insight.profile.Cost;
import dev.detent.insight.profile.Histogram;
import dev.detent.insight.profile.Profile;
import java.util.List;

/** The figures of the whole run. */
final class RunData {
    private static final int MOST_COSTS = 300;

    private RunData() {}

    static Row of(Profile profile, long budgetNanos) {
        Histogram times = profile.times();
        return new Row()
                .row(
                        "times",
                        new Row()
                                .number("count", times.count())
                                .number("mean", times.totalNanos() / Math.max(1, times.count()))
                                .number("median", times.percentile(50))
                                .number("p90", times.percentile(90))
                                .number("p99", times.percentile(99))
                                .number("max", times.maxNanos())
                                .number("budget", budgetNanos)
                                .number("overBudget", times.countOver(budgetNanos))
                                .number("waited", profile.waitedNanos()))
                .rows(
                        "history",
                        profile.history(),
                        stretch -> new Row()
                                .number("first", stretch.firstFrame())
                                .number("frames", stretch.frames())
                                .number("mean", stretch.meanNanos())
                                .number("max", stretch.maxNanos())
                                .number("dropped", stretch.droppedNanos()))
                .rows(
                        "dropped",
                        profile.dropped(),
                        dropped -> new Row()
                                .text("cause", dropped.cause())
                                .number("nanos", dropped.nanos())
                                .number("frames", dropped.frames())
                                .number("firstFrame", dropped.firstFrame()))
                .row(
                        "costs",
                        new Row()
                                .rows("byPlugin", dearest(profile.costs().byPlugin()), RunData::cost)
                                .rows("byClass", dearest(profile.costs().byClass()), RunData::cost)
                                .rows("byGroup", dearest(profile.costs().byGroup()), RunData::cost))
                .prose("kept", profile.whatWasKept());
    }

    private static List<Cost> dearest(List<Cost> costs) {
        return Tail.summed(
                costs,
                MOST_COSTS,
                (name, rest) -> new Cost(
                        name,
                        rest.stream().mapToLong(Cost::nanos).sum(),
                        rest.stream().mapToLong(Cost::calls).sum()));
    }

    private static Row cost(Cost cost) {
        return new Row().text("name", cost.name()).number("nanos", cost.nanos()).number("calls", cost.calls());
    }
}
