package dev.detent.insight.report;

import dev.detent.insight.plan.Phrases;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Shortens a list without losing what it adds up to. */
final class Tail {
    private Tail() {}

    /** The first so many, and one more that is made from the rest and a name for them. */
    static <T> List<T> summed(List<T> items, int kept, BiFunction<String, List<T>, T> sum) {
        if (items.size() <= kept) {
            return items;
        }
        List<T> rest = items.subList(kept, items.size());
        return Stream.concat(
                        items.stream().limit(kept), Stream.of(sum.apply(Phrases.count(rest.size(), "other"), rest)))
                .toList();
    }
}
