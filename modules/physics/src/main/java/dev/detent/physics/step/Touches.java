package dev.detent.physics.step;

import dev.detent.physics.touch.BodyPairMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who touches whom, and the begins and ends that listeners have yet to hear of. */
public final class Touches {
    /** The begin or the end of a touch. */
    public record Event(Touch touch, boolean began) {}

    /** Who finds touches. */
    enum Witness {
        BACKEND,
        /** A character keeps a gap that a backend may not count as a touch, so its walker reports touches too. */
        WALKER,
        /** See {@link TriggerSweep}. */
        SWEEP
    }

    /** The sort is stable, so a pair that begins and ends in one step keeps that order. */
    private static final Comparator<Event> BY_NAME = Comparator.<Event, String>comparing(
                    event -> event.touch().first.name)
            .thenComparing(event -> event.touch().second.name);

    private final BodyPairMap<Track, Touch> touches = new BodyPairMap<>();
    private final List<Event> unsorted = new ArrayList<>();
    private final Deque<Event> events = new ArrayDeque<>();

    /** Takes the oldest event that is still untold. */
    public @Nullable Event poll() {
        return events.poll();
    }

    boolean exists(Track one, Track other) {
        return touches.get(one, other) != null;
    }

    void begin(Touch touch, Witness witness) {
        Touch known = touches.get(touch.first, touch.second);
        (known == null ? touch : known).witnesses.add(witness);
        if (known == null) {
            touches.put(touch.first, touch.second, touch);
            unsorted.add(new Event(touch, true));
        }
    }

    void end(Track one, Track other, Witness witness) {
        Touch touch = touches.get(one, other);
        if (touch != null && touch.witnesses.remove(witness) && touch.witnesses.isEmpty()) {
            touches.remove(one, other);
            unsorted.add(new Event(touch, false));
        }
    }

    /** Ends every touch of a body that is removed. */
    void endAll(Track track) {
        for (Touch touch : touches.removeBody(track)) {
            unsorted.add(new Event(touch, false));
        }
        seal();
    }

    /** Announces a body's touches again, for a side that had no listener when they began. */
    void repeat(Track track) {
        touches.pairsOf(track).values().forEach(touch -> unsorted.add(new Event(touch, true)));
        seal();
    }

    /** Puts the events since the last call in an order that no backend has a say in. */
    void seal() {
        if (!unsorted.isEmpty()) {
            unsorted.sort(BY_NAME);
            events.addAll(unsorted);
            unsorted.clear();
        }
    }
}
