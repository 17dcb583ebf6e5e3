package dev.detent.insight.recording;

import dev.detent.insight.profile.Cost;
import dev.detent.insight.profile.Costs;
import dev.detent.insight.profile.Span;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Adds up the time of spans by plugin, by class and by group. For one thread at a time. */
final class CostTable {
    private final Column byPlugin = new Column();
    private final Column byClass = new Column();
    private final Column byGroup = new Column();

    void add(Span span) {
        String outside = span.kind() == Span.Kind.TIMER ? "timers" : "outside groups";
        byPlugin.add(span.plugin(), span.nanos(), span.calls());
        byClass.add(span.className().isEmpty() ? span.name() : span.className(), span.nanos(), span.calls());
        byGroup.add(span.group().isEmpty() ? outside : span.group(), span.nanos(), span.calls());
    }

    void addAll(CostTable other) {
        byPlugin.addAll(other.byPlugin);
        byClass.addAll(other.byClass);
        byGroup.addAll(other.byGroup);
    }

    Costs sorted() {
        return new Costs(byPlugin.sorted(), byClass.sorted(), byGroup.sorted());
    }

    private static final class Column {
        /** A host can make up owners and classes without end. */
        private static final int MOST_NAMES = 4096;

        private final Map<String, Sum> sums = new HashMap<>();

        void add(String name, long nanos, long calls) {
            Sum sum = sums.get(name);
            if (sum == null) {
                sum = sums.computeIfAbsent(sums.size() < MOST_NAMES ? name : "all others", key -> new Sum());
            }
            sum.nanos += nanos;
            sum.calls += calls;
        }

        void addAll(Column other) {
            other.sums.forEach((name, sum) -> add(name, sum.nanos, sum.calls));
        }

        List<Cost> sorted() {
            return sums.entrySet().stream()
                    .map(entry -> new Cost(entry.getKey(), entry.getValue().nanos, entry.getValue().calls))
                    .sorted(Comparator.comparingLong(Cost::nanos).reversed().thenComparing(Cost::name))
                    .toList();
        }
    }

    private static final class Sum {
        private long nanos;
        private long calls;
    }
}
