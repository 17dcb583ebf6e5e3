package dev.detent.insight.recording;

import dev.detent.insight.profile.CostBreakdown;
import dev.detent.insight.profile.CostTotal;
import dev.detent.insight.profile.ProfileSpan;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Adds up the time of spans by plugin, by class and by group. For one thread at a time. */
final class CostAccumulator {
    private final TotalsByName byPlugin = new TotalsByName();
    private final TotalsByName byClass = new TotalsByName();
    private final TotalsByName byGroup = new TotalsByName();

    void add(ProfileSpan span) {
        String outside = span.kind() == ProfileSpan.Kind.TIMER ? "timers" : "outside groups";
        byPlugin.add(span.plugin(), span.nanos(), span.calls());
        byClass.add(span.className().isEmpty() ? span.name() : span.className(), span.nanos(), span.calls());
        byGroup.add(span.group().isEmpty() ? outside : span.group(), span.nanos(), span.calls());
    }

    void addAll(CostAccumulator other) {
        byPlugin.addAll(other.byPlugin);
        byClass.addAll(other.byClass);
        byGroup.addAll(other.byGroup);
    }

    CostBreakdown sorted() {
        return new CostBreakdown(byPlugin.sorted(), byClass.sorted(), byGroup.sorted());
    }

    private static final class TotalsByName {
        /** Bounds the memory, since a host can make up any number of owners and classes. */
        private static final int MAX_NAMES = 4096;

        private final Map<String, RunningTotal> sums = new HashMap<>();

        void add(String name, long nanos, long calls) {
            RunningTotal sum = sums.get(name);
            if (sum == null) {
                sum = sums.computeIfAbsent(sums.size() < MAX_NAMES ? name : "all others", key -> new RunningTotal());
            }
            sum.nanos += nanos;
            sum.calls += calls;
        }

        void addAll(TotalsByName other) {
            other.sums.forEach((name, sum) -> add(name, sum.nanos, sum.calls));
        }

        List<CostTotal> sorted() {
            return sums.entrySet().stream()
                    .map(entry -> new CostTotal(entry.getKey(), entry.getValue().nanos, entry.getValue().calls))
                    .sorted(Comparator.comparingLong(CostTotal::nanos)
                            .reversed()
                            .thenComparing(CostTotal::name))
                    .toList();
        }
    }

    private static final class RunningTotal {
        private long nanos;
        private long calls;
    }
}
