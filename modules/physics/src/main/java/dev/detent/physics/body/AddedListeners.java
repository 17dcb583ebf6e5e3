package dev.detent.physics.body;

import dev.detent.physics.ContactListener;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A set of listeners in the order of their adding. It is no plain hash set, since a listener's hash code may change:
 * that of a record does when the record holds a list that it adds to.
 */
final class AddedListeners {
    /** A listener, under the hash code that it had when it was added or looked for. */
    private record Key(ContactListener listener, int hash) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && hash == key.hash && listener.equals(key.listener);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    private final Map<Key, ContactListener> byEquality = new LinkedHashMap<>();
    private final Map<ContactListener, Key> byIdentity = new IdentityHashMap<>(2);

    void add(ContactListener listener) {
        if (!contains(listener)) {
            Key key = new Key(listener, listener.hashCode());
            byEquality.put(key, listener);
            byIdentity.put(listener, key);
        }
    }

    void remove(ContactListener listener) {
        ContactListener added = find(listener);
        if (added != null) {
            byEquality.remove(byIdentity.remove(added));
        }
    }

    boolean contains(ContactListener listener) {
        return find(listener) != null;
    }

    /** A copy, which listeners cannot change while they are being told. */
    List<ContactListener> toList() {
        return List.copyOf(byEquality.values());
    }

    private @Nullable ContactListener find(ContactListener listener) {
        return byIdentity.containsKey(listener) ? listener : byEquality.get(new Key(listener, listener.hashCode()));
    }
}
