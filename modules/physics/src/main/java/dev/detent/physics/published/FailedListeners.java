package dev.detent.physics.published;

import dev.detent.physics.ContactListener;
import dev.detent.tick.api.state.Rewound;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The listeners of a body that have thrown. It holds them weakly, so that it does not keep a reloaded plugin's classes.
 * A snapshot cannot copy a weak set, so this one never changes.
 */
@Rewound(false)
final class FailedListeners {
    private final Set<ContactListener> listeners = Collections.newSetFromMap(new WeakHashMap<>());

    FailedListeners(@Nullable FailedListeners earlier, List<ContactListener> added) {
        if (earlier != null) {
            listeners.addAll(earlier.listeners);
        }
        listeners.addAll(added);
    }

    boolean contains(ContactListener listener) {
        return listeners.contains(listener);
    }
}
