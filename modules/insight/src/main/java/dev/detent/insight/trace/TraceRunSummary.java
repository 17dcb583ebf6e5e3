package dev.detent.insight.trace;

import dev.detent.insight.profile.CostTotal;
import dev.detent.insight.profile.DroppedTime;
import dev.detent.insight.profile.Histogram;
import dev.detent.insight.profile.Profile;
import dev.detent.plugin.Data;
import java.util.List;

/** Builds the {@code figures} object of a trace file: the statistics of the whole run, for programs that read it. */
final class TraceRunSummary {
    private TraceRunSummary() {}

    static Data of(Profile profile) {
        Histogram times = profile.times();
        return Data.object()
                .put("kept", Data.of(profile.whatWasKept()))
                .put("frames", Data.of(times.count()))
                .put("medianNanos", Data.of(times.percentile(50)))
                .put("percentile99Nanos", Data.of(times.percentile(99)))
                .put("maxNanos", Data.of(times.maxNanos()))
                .put("waitedNanos", Data.of(profile.waitedNanos()))
                .put(
                        "dropped",
                        Data.list(profile.dropped().stream()
                                .map(TraceRunSummary::of)
                                .toList()))
                .put("costByPlugin", of(profile.costs().byPlugin()))
                .put("costByClass", of(profile.costs().byClass()))
                .put("costByGroup", of(profile.costs().byGroup()))
                .build();
    }

    private static Data of(DroppedTime dropped) {
        return entry(dropped.cause(), dropped.nanos(), "frames", dropped.frames());
    }

    private static Data of(List<CostTotal> costs) {
        return Data.list(costs.stream()
                .map(cost -> entry(cost.name(), cost.nanos(), "calls", cost.calls()))
                .toList());
    }

    private static Data entry(String name, long nanos, String counted, long count) {
        return Data.object()
                .put("name", Data.of(name))
                .put("nanos", Data.of(nanos))
                .put(counted, Data.of(count))
                .build();
    }
}
