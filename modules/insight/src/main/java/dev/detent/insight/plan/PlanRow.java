package dev.detent.insight.plan;

import dev.detent.tick.TickPlacement;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * One row, or one graph node, of a displayed tick plan: a function, or several similar ones such as the copies of a
 * repeat. The members are in running order, and there is at least one.
 */
public record PlanRow(List<TickPlacement> members) {
    /** Sorting by length first puts {@code ball.9} before {@code ball.10}. */
    private static final Comparator<String> BY_NUMBER =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    /** The member whose settings are shown for the whole row. */
    public TickPlacement first() {
        return members.get(0);
    }

    public int size() {
        return members.size();
    }

    /** Such as {@code ball.0/spin to ball.999/spin}, without the count. */
    public String nameRange() {
        if (size() == 1) {
            return first().spec().name();
        }
        List<String> names =
                members.stream().map(member -> member.spec().name()).toList();
        String lowest = Collections.min(names, BY_NUMBER);
        String highest = Collections.max(names, BY_NUMBER);
        String pattern = PlanRowGrouping.withoutCopyNumbers(lowest);
        if (!names.stream()
                .allMatch(name -> PlanRowGrouping.withoutCopyNumbers(name).equals(pattern))) {
            return names.get(0) + " and other " + PlanWording.shortClassDisplayName(first());
        }
        return lowest.equals(highest) ? lowest : lowest + " to " + highest;
    }

    /** The range of names, with the count if there are several. */
    public String label() {
        return size() == 1 ? nameRange() : nameRange() + " (" + PlanWording.count(size(), "function") + ")";
    }
}
