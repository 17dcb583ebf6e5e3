package dev.detent.render.component;

import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;

/** A set of lights or cameras in the order in which they began, also after a restore has brought old ones back. */
final class OldestFirst<T> implements Iterable<T> {
    private final ToLongFunction<T> serialOf;
    private final Set<T> members = new LinkedHashSet<>();
    private long newest;
    private boolean inOrder = true;

    OldestFirst(ToLongFunction<T> serialOf) {
        this.serialOf = serialOf;
    }

    void add(T member) {
        if (members.add(member)) {
            inOrder &= serialOf.applyAsLong(member) >= newest;
            newest = Math.max(newest, serialOf.applyAsLong(member));
        }
    }

    void remove(T member) {
        members.remove(member);
    }

    @Override
    public Iterator<T> iterator() {
        if (!inOrder) {
            List<T> sorted =
                    members.stream().sorted(Comparator.comparingLong(serialOf)).toList();
            members.clear();
            members.addAll(sorted);
            inOrder = true;
        }
        return members.iterator();
    }
}
