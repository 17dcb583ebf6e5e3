package dev.detent.physics.step;

import dev.detent.physics.touch.BodyPairMap;
import dev.detent.physics.validation.SavedValues;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.tick.api.state.StateVisitor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Tracks which bodies touch, and queues an event when a touch begins or ends. A trigger's overlap is a touch too. */
public final class TouchTracker {
    /** The beginning or the end of a touch. */
    public record TouchEvent(TrackedTouch touch, boolean began) {}

    /**
     * Who can report a touch. It lasts until every source that reported it has reported its end. Saves have these
     * names.
     */
    public enum TouchSource {
        BACKEND,
        /** A character keeps a gap to other bodies, which a backend may not count as a touch. */
        CHARACTER,
        TRIGGER_SWEEP,
        /** The backend had the touch before one of the bodies was replaced, and has one step to find it again. */
        UNCONFIRMED;

        @SuppressWarnings("EnumOrdinal") // The bits never leave memory.
        private int bit() {
            return 1 << ordinal();
        }
    }

    /** A touch as it began. Its first body is the one whose name sorts first, and the normal points to that. */
    public static final class TrackedTouch {
        public final SimulatedBody first;
        public final SimulatedBody second;
        public final transient Vector3fc point;
        public final transient Vector3fc normal;
        public final float approachSpeed;

        /** A bit for each source, by its ordinal. A set would be one more collection for each snapshot to copy. */
        private int sources;

        // Whether each body's listeners have heard of the beginning, and so must hear of the end. For the game thread.
        public boolean firstNotified;
        public boolean secondNotified;

        TrackedTouch(
                SimulatedBody one, SimulatedBody other, Vector3fc point, Vector3fc towardsOne, float closingSpeed) {
            boolean inOrder = one.name.compareTo(other.name) < 0;
            first = inOrder ? one : other;
            second = inOrder ? other : one;
            this.point = new Vector3f(point);
            normal = inOrder ? new Vector3f(towardsOne) : towardsOne.negate(new Vector3f());
            approachSpeed = Math.max(0, closingSpeed);
        }

        /** The type of a touch in a save. A contact that the game has kept still equals those of the same touch. */
        public static SavedType<TrackedTouch> savedType() {
            return SavedType.of("physics.touch", TrackedTouch.class, TrackedTouch::save, TrackedTouch::load);
        }

        private static void save(SaveWriter out, TrackedTouch touch) {
            out.object("first", touch.first);
            out.object("second", touch.second);
            SavedValues.write(out, "point", touch.point);
            SavedValues.write(out, "normal", touch.normal);
            out.number("approachSpeed", touch.approachSpeed);
            out.flag("firstNotified", touch.firstNotified);
            out.flag("secondNotified", touch.secondNotified);
        }

        private static TrackedTouch load(SaveReader in) {
            TrackedTouch touch = new TrackedTouch(
                    in.object("first", SimulatedBody.class),
                    in.object("second", SimulatedBody.class),
                    SavedValues.vector(in, "point"),
                    SavedValues.vector(in, "normal"),
                    in.finiteFloat("approachSpeed"));
            touch.firstNotified = in.flag("firstNotified");
            touch.secondNotified = in.flag("secondNotified");
            return touch;
        }

        boolean has(TouchSource source) {
            return (sources & source.bit()) != 0;
        }

        void add(TouchSource source) {
            sources |= source.bit();
        }

        /** Returns whether it had the source. */
        boolean remove(TouchSource source) {
            boolean had = has(source);
            sources &= ~source.bit();
            return had;
        }
    }

    /** The sort is stable, so a touch that begins and ends in one step keeps that order. */
    private static final Comparator<TouchEvent> BY_NAME = Comparator.<TouchEvent, String>comparing(
                    event -> event.touch().first.name)
            .thenComparing(event -> event.touch().second.name);

    private final BodyPairMap<SimulatedBody, TrackedTouch> touches = new BodyPairMap<>();
    private final List<TouchEvent> unsorted = new ArrayList<>();
    private final Deque<TouchEvent> events = new ArrayDeque<>();
    private final List<TrackedTouch> unconfirmed = new ArrayList<>();

    /** The normal of a trigger's touch, which points from the trigger's position to its visitor's. */
    static Vector3f triggerNormal(Vector3fc trigger, Vector3fc visitor) {
        Vector3f normal = visitor.sub(trigger, new Vector3f()).normalize();
        return normal.isFinite() ? normal : normal.set(0, 1, 0);
    }

    /** Takes the oldest event from the queue. */
    public @Nullable TouchEvent poll() {
        return events.poll();
    }

    void visitState(SimulatedBody body, StateVisitor visitor) {
        for (SimulatedBody other : touches.pairsOf(body).keySet()) {
            visitor.member("touches", other);
        }
    }

    /** Each touch of some bodies, once. */
    private List<TrackedTouch> listTouches(List<SimulatedBody> bodies) {
        return bodies.stream()
                .flatMap(body -> touches.pairsOf(body).values().stream().filter(touch -> touch.first == body))
                .toList();
    }

    /** The order of the touches has no effect, since events are sorted. */
    void save(SaveWriter out, List<SimulatedBody> bodies) {
        out.sections("touches", listTouches(bodies), (section, touch) -> {
            section.object("touch", touch);
            for (TouchSource source : TouchSource.values()) {
                SavedValues.writeFlag(section, source.name(), touch.has(source));
            }
        });
        out.sections("events", events, (section, event) -> {
            section.object("touch", event.touch());
            section.flag("began", event.began());
        });
    }

    /** Fills a new tracker, and returns the touches. */
    List<TrackedTouch> load(SaveReader in) {
        List<TrackedTouch> loaded = new ArrayList<>();
        for (SaveReader section : in.sections("touches")) {
            TrackedTouch touch = section.object("touch", TrackedTouch.class);
            SavedValues.require(
                    section,
                    touch.first != touch.second && !areTouching(touch.first, touch.second),
                    "a body touches itself, or another twice");
            Stream.of(TouchSource.values())
                    .filter(source -> SavedValues.flag(section, source.name()))
                    .forEach(touch::add);
            touches.put(touch.first, touch.second, touch);
            loaded.add(touch);
            if (touch.has(TouchSource.UNCONFIRMED)) {
                unconfirmed.add(touch);
            }
        }
        for (SaveReader section : in.sections("events")) {
            events.add(new TouchEvent(section.object("touch", TrackedTouch.class), section.flag("began")));
        }
        return loaded;
    }

    boolean areTouching(SimulatedBody one, SimulatedBody other) {
        return touches.get(one, other) != null;
    }

    void begin(TrackedTouch touch, TouchSource source) {
        TrackedTouch known = touches.get(touch.first, touch.second);
        if (known == null) {
            known = touch;
            touches.put(touch.first, touch.second, touch);
            unsorted.add(new TouchEvent(touch, true));
        }
        known.add(source);
    }

    /** Notes that a source no longer finds two bodies touching. */
    public void end(SimulatedBody one, SimulatedBody other, TouchSource source) {
        TrackedTouch touch = touches.get(one, other);
        if (touch != null && touch.remove(source) && touch.sources == 0) {
            touches.remove(one, other);
            unsorted.add(new TouchEvent(touch, false));
        }
    }

    /** Ends every touch of a body that is removed. */
    void endAll(SimulatedBody body) {
        for (TrackedTouch touch : touches.removeBody(body)) {
            unsorted.add(new TouchEvent(touch, false));
        }
        commitEvents();
    }

    /** Keeps a body's touches through the next step, although the backend is about to forget them. */
    void awaitConfirmation(SimulatedBody body) {
        for (TrackedTouch touch : touches.pairsOf(body).values()) {
            if (touch.remove(TouchSource.BACKEND)) {
                touch.add(TouchSource.UNCONFIRMED);
                unconfirmed.add(touch);
            }
        }
    }

    /** Ends the touches that the backend has not found again in the step just taken. */
    void endUnconfirmed() {
        for (int i = 0; i < unconfirmed.size(); i++) {
            end(unconfirmed.get(i).first, unconfirmed.get(i).second, TouchSource.UNCONFIRMED);
        }
        unconfirmed.clear();
    }

    /** Queues the beginnings of a body's touches again, because it had no listener when they began. */
    void repeatBeginnings(SimulatedBody body) {
        touches.pairsOf(body).values().forEach(touch -> unsorted.add(new TouchEvent(touch, true)));
        commitEvents();
    }

    /** Queues the events since the last call by actor name, so that their order does not depend on the backend. */
    void commitEvents() {
        if (!unsorted.isEmpty()) {
            unsorted.sort(BY_NAME);
            events.addAll(unsorted);
            unsorted.clear();
        }
    }
}
