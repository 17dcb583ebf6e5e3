package dev.detent.insight.plan;

import dev.detent.tick.TickPlacement;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Functions that are alike, to be shown as one. They are in running order, and there is at least one. */
public record Fold(List<TickPlacement> members) {
    /** Names that differ only in their numbers are in order of those numbers when sorted by length first. */
    private static final Comparator<String> BY_NUMBER =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    /** The member that speaks for all. */
    public TickPlacement first() {
        return members.get(0);
    }

    /** How many functions it stands for. */
    public int size() {
        return members.size();
    }

    /** Such as {@code ball.0/spin to ball.999/spin}, without the count. */
    public String range() {
        if (size() == 1) {
            return first().spec().name();
        }
        List<String> names =
                members.stream().map(member -> member.spec().name()).toList();
        String lowest = Collections.min(names, BY_NUMBER);
        String highest = Collections.max(names, BY_NUMBER);
        String pattern = Folding.pattern(lowest);
        if (!names.stream().allMatch(name -> Folding.pattern(name).equals(pattern))) {
            return names.get(0) + " and other " + Phrases.shortClassName(first());
        }
        return lowest.equals(highest) ? lowest : lowest + " to " + highest;
    }

    /** The range, and the count if there are several. */
    public String label() {
        return size() == 1 ? range() : range() + " (" + Phrases.count(size(), "function") + ")";
    }
}
