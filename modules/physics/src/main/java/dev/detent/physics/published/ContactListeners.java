package dev.detent.physics.published;

import dev.detent.physics.Contact;
import dev.detent.physics.ContactListener;
import dev.detent.physics.step.TouchTracker.TouchEvent;
import dev.detent.physics.step.TouchTracker.TrackedTouch;
import dev.detent.physics.validation.BodyErrors;
import dev.detent.physics.validation.SavedValues;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Calls the contact listeners of one body: first its actor's own components, and then those that were added. */
public final class ContactListeners {
    private final Actor actor;
    private final BodyErrors errors;

    /** Null until one is added. */
    private @Nullable ListenerSet added;

    /** Null until one has thrown. */
    private @Nullable FailedListeners failed;

    /** Whether the simulation has been asked for this body's contacts. Until then, no listener hears of a new one. */
    public boolean watched;

    /** Whether the body was removed from its actor. The listeners then hear only of the ends of its contacts. */
    public boolean bodyRemoved;

    public ContactListeners(Actor actor, BodyErrors errors) {
        this.actor = actor;
        this.errors = errors;
    }

    /** Adds a listener, unless it is there already. */
    public void add(ContactListener listener) {
        if (added == null) {
            added = new ListenerSet(List.of());
        }
        added.add(listener);
    }

    public void remove(@Nullable ContactListener listener) {
        if (added != null && listener != null) {
            added.remove(listener);
        }
    }

    public void visitState(StateVisitor visitor) {
        if (added != null) {
            visitor.listeners("listeners", List.copyOf(added.byEquality.values()));
        }
    }

    /** The listeners of a destroyed actor are never called again, and are left out. */
    public void save(SaveWriter out) {
        SavedValues.writeFlag(out, "watched", watched);
        if (actor.isAlive() && (added != null || failed != null)) {
            SavedListeners saved = new SavedListeners();
            saved.added = added == null ? List.of() : List.copyOf(added.byEquality.values());
            saved.failed = Stream.concat(actor.components().stream(), saved.added.stream())
                    .filter(ContactListener.class::isInstance)
                    .map(ContactListener.class::cast)
                    .filter(this::hasFailed)
                    .toList();
            out.object("listeners", saved);
        }
    }

    /** It has the load make the listeners, but cannot hash them before {@link #finishLoad}. */
    public void load(SaveReader in) {
        watched = SavedValues.flag(in, "watched");
        in.objectOrNull("listeners", SavedListeners.class);
    }

    public void finishLoad(SaveReader in) {
        SavedListeners saved = in.objectOrNull("listeners", SavedListeners.class);
        added = saved == null ? null : new ListenerSet(saved.added);
        failed = saved == null || saved.failed.isEmpty() ? null : new FailedListeners(null, saved.failed);
    }

    /** What {@code detent verify} calls these listeners. */
    @Override
    public String toString() {
        return "contact listener of " + actor.name();
    }

    /**
     * Calls the listeners of both bodies. {@code contactBegan} is not called if either body is already gone, but
     * the first body's listener cannot keep it from the second's by destroying an actor. {@code contactEnded} goes only
     * to a body whose listeners heard of the beginning.
     */
    static void dispatch(TouchEvent event, ContactListeners first, ContactListeners second) {
        TrackedTouch touch = event.touch();
        boolean began = event.began();
        if (began && !(first.isBodyAlive() && second.isBodyAlive())) {
            return;
        }
        if (touch.firstNotified != began && (!began || first.watched)) {
            touch.firstNotified = began;
            first.callAll(new PublishedContact(touch, true), began);
        }
        if (touch.secondNotified != began && (!began || (second.watched && !second.bodyRemoved))) {
            touch.secondNotified = began;
            second.callAll(new PublishedContact(touch, false), began);
        }
    }

    private boolean isBodyAlive() {
        return !bodyRemoved && actor.isAlive();
    }

    private void callAll(Contact contact, boolean began) {
        boolean calledAny = false;
        for (Component component : actor.components()) {
            // An earlier listener may have removed this one.
            if (component instanceof ContactListener listener
                    && !isAdded(listener)
                    && (!calledAny || isOnActor(component))) {
                calledAny = true;
                call(listener, contact, began);
            }
        }
        if (added != null) {
            // Listeners may add and remove listeners, so this goes through a copy, and skips those that have gone.
            for (ContactListener listener : List.copyOf(added.byEquality.values())) {
                if (isAdded(listener)) {
                    call(listener, contact, began);
                }
            }
        }
    }

    private boolean isOnActor(Component component) {
        return actor.components().stream().anyMatch(other -> other == component);
    }

    private boolean isAdded(ContactListener listener) {
        return added != null && added.find(listener) != null;
    }

    private boolean hasFailed(ContactListener listener) {
        return failed != null && failed.contains(listener);
    }

    private void call(ContactListener listener, Contact contact, boolean began) {
        if (!actor.isAlive() || hasFailed(listener)) {
            return;
        }
        Runnable call = began ? () -> listener.contactBegan(contact) : () -> listener.contactEnded(contact);
        if (!ListenerCall.run("contact", listener, actor, this, errors, call)) {
            failed = new FailedListeners(failed, List.of(listener));
        }
    }

    /**
     * Listeners in the order in which they were added. A plain hash set would lose a listener whose hash code changes,
     * as that of a record does when it adds to a list that it holds.
     */
    private static final class ListenerSet {
        final Map<ListenerKey, ContactListener> byEquality = new LinkedHashMap<>();
        private final Map<ContactListener, ListenerKey> byIdentity = new IdentityHashMap<>(2);

        /** It keeps listeners that are equal, since they may have differed when they were added. */
        ListenerSet(List<ContactListener> saved) {
            for (ContactListener listener : saved) {
                if (!byIdentity.containsKey(listener)) {
                    put(
                            listener,
                            find(listener) == null ? listener.hashCode() : ~listener.hashCode() - byIdentity.size());
                }
            }
        }

        void add(ContactListener listener) {
            if (find(listener) == null) {
                put(listener, listener.hashCode());
            }
        }

        private void put(ContactListener listener, int hash) {
            ListenerKey key = new ListenerKey(listener, hash);
            byEquality.put(key, listener);
            byIdentity.put(listener, key);
        }

        void remove(ContactListener listener) {
            ContactListener found = find(listener);
            if (found != null) {
                byEquality.remove(byIdentity.remove(found));
            }
        }

        @Nullable
        ContactListener find(ContactListener listener) {
            return byIdentity.containsKey(listener)
                    ? listener
                    : byEquality.get(new ListenerKey(listener, listener.hashCode()));
        }
    }

    /** A listener with the hash code that it had when it was added or looked for. */
    private record ListenerKey(ContactListener listener, int hash) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof ListenerKey key && hash == key.hash && listener.equals(key.listener);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }
}
