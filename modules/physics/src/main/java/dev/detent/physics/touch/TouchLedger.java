package dev.detent.physics.touch;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A backend's record of which bodies touch, and of the pairs that may have a begin or an end to report. */
public final class TouchLedger<B extends BackendBody, P extends TouchingPair<B>> extends BodyPairMap<B, P> {
    private final Set<P> changed = new LinkedHashSet<>();

    /** Lists a pair for the next {@link #takeChanged}. */
    public void markChanged(P pair) {
        changed.add(pair);
    }

    /** Has a body's contacts reported from the next step on, also those that it has already. */
    public void watch(B body) {
        body.watched = true;
        changed.addAll(pairsOf(body).values());
    }

    /** Ends a body's touches without a report. */
    @Override
    public Collection<P> removeBody(B body) {
        Collection<P> pairs = super.removeBody(body);
        pairs.forEach(changed::remove);
        return pairs;
    }

    @Override
    public void clear() {
        super.clear();
        changed.clear();
    }

    /** The pairs that {@link #takeChanged} would return now, for a saved state. The caller must not change it. */
    public Collection<P> changed() {
        return changed;
    }

    /** The pairs that were marked since the last call, in that order. */
    public List<P> takeChanged() {
        if (changed.isEmpty()) {
            return List.of();
        }
        List<P> pairs = new ArrayList<>(changed);
        changed.clear();
        return pairs;
    }
}
