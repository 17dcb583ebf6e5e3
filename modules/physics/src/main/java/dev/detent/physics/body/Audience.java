package dev.detent.physics.body;

import dev.detent.physics.Contact;
import dev.detent.physics.ContactListener;
import dev.detent.physics.step.Stepper;
import dev.detent.physics.step.Track;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The listeners of one body: its actor's own components first, then those that were added. */
final class Audience {
    private final Actor actor;
    private final Faults faults;
    private List<ContactListener> added = List.of();

    /** Weak, so that a listener that threw does not keep a reloaded plugin's classes. */
    private @Nullable Set<ContactListener> muted;

    private boolean wanted;
    private boolean watched;

    Audience(Actor actor, Faults faults) {
        this.actor = actor;
        this.faults = faults;
    }

    void add(ContactListener listener) {
        if (!added.contains(listener)) {
            added = Stream.concat(added.stream(), Stream.of(listener)).toList();
        }
    }

    void remove(ContactListener listener) {
        added = added.stream().filter(other -> !other.equals(listener)).toList();
    }

    /** Has the body watched from the next flush on, for good. */
    void want() {
        wanted = true;
    }

    boolean isWatched() {
        return watched;
    }

    void arrive() {
        watched = false;
    }

    void flush(Stepper stepper, Track track) {
        if (wanted && !watched) {
            watched = true;
            stepper.watch(track);
        }
    }

    void tell(Contact contact, boolean began) {
        for (Component component : actor.components()) {
            if (component instanceof ContactListener listener && !added.contains(listener)) {
                tell(listener, contact, began);
            }
        }
        for (ContactListener listener : added) {
            // An earlier listener may have removed it.
            if (added.contains(listener)) {
                tell(listener, contact, began);
            }
        }
    }

    private void tell(ContactListener listener, Contact contact, boolean began) {
        if (!actor.isAlive() || (muted != null && muted.contains(listener))) {
            return;
        }
        try {
            if (began) {
                listener.contactBegan(contact);
            } else {
                listener.contactEnded(contact);
            }
        } catch (Exception | Error e) {
            if (muted == null) {
                muted = Collections.newSetFromMap(new WeakHashMap<>());
            }
            muted.add(listener);
            faults.report(actor, "The contact listener " + listener.getClass().getName() + " threw", e);
        }
    }
}
