package dev.detent.insight.plan;

import dev.detent.tick.TickSpec;
import java.util.stream.Stream;

/** Finds what makes one function wait for another. */
final class Ties {
    private Ties() {}

    /** The sets through which the later one waits for the earlier. */
    static Stream<String> sets(TickSpec earlier, TickSpec later) {
        return Stream.concat(
                later.afterSets().stream().filter(earlier.sets()::contains),
                earlier.beforeSets().stream().filter(later.sets()::contains));
    }
}
