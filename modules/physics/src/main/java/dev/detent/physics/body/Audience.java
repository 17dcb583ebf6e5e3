package dev.detent.physics.body;

import dev.detent.physics.Contact;
import dev.detent.physics.ContactListener;
import dev.detent.physics.step.Stepper;
import dev.detent.physics.step.Track;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The listeners of one body: its actor's own components first, then those that were added. */
final class Audience {
    private final Actor actor;
    private final Faults faults;
    private @Nullable AddedListeners added;

    /** Weak, so that a listener that threw does not keep a reloaded plugin's classes. */
    private @Nullable Set<ContactListener> muted;

    private boolean wanted;
    private boolean watched;

    Audience(Actor actor, Faults faults) {
        this.actor = actor;
        this.faults = faults;
    }

    void add(ContactListener listener) {
        if (added == null) {
            added = new AddedListeners();
        }
        added.add(listener);
    }

    void remove(@Nullable ContactListener listener) {
        if (added != null && listener != null) {
            added.remove(listener);
        }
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
            if (component instanceof ContactListener listener && !isAdded(listener)) {
                tell(listener, contact, began);
            }
        }
        if (added != null) {
            for (ContactListener listener : added.toList()) {
                // An earlier listener may have removed it.
                if (isAdded(listener)) {
                    tell(listener, contact, began);
                }
            }
        }
    }

    private boolean isAdded(ContactListener listener) {
        return added != null && added.contains(listener);
    }

    private void tell(ContactListener listener, Contact contact, boolean began) {
        if (!actor.isAlive() || (muted != null && muted.contains(listener))) {
            return;
        }
        ClassLoader previous = ContextLoader.enter(listener);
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
            ClassLoader loader = ContextLoader.of(listener.getClass());
            String plugin = loader == null ? "" : loader.getName();
            faults.report(
                    actor, plugin, "The contact listener " + listener.getClass().getName() + " threw", e);
        } finally {
            ContextLoader.leave(previous);
        }
    }
}
