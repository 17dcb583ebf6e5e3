package dev.detent.state.walk;

import java.util.Comparator;
import java.util.HexFormat;

/**
 * Where a value lies in the state.
 *
 * @param actor empty for state that belongs to no actor
 * @param component empty for an actor's own state, such as its pose
 * @param field a path such as {@code hunger} or {@code items[2].count}
 * @param isOrder whether it follows from the order of creation, so that shuffled runs may differ in it
 */
public record StatePath(String actor, String component, String field, boolean isOrder)
        implements Comparable<StatePath> {
    static final StatePath ROOT = new StatePath("", "", "", false);

    private static final Comparator<StatePath> ORDER = Comparator.comparing(StatePath::actor)
            .thenComparing(StatePath::component)
            .thenComparing(StatePath::field)
            .thenComparing(StatePath::isOrder);

    /** Only the end of a longer path is kept, or a long chain of objects would need quadratic memory. */
    private static final int MAX_FIELD_LENGTH = 200;

    StatePath child(String name) {
        String joined = field.isEmpty() || name.isEmpty() || name.startsWith("[") ? field + name : field + "." + name;
        if (joined.length() > MAX_FIELD_LENGTH) {
            joined = HexFormat.of().toHexDigits(joined.hashCode()) + "..."
                    + joined.substring(joined.length() - MAX_FIELD_LENGTH / 2);
        }
        return new StatePath(actor, component, joined, false);
    }

    StatePath asOrder() {
        return new StatePath(actor, component, field, true);
    }

    @Override
    public int compareTo(StatePath other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return (actor.isEmpty() ? "" : actor + (component.isEmpty() ? "" : "/" + component) + ": ") + field;
    }
}
