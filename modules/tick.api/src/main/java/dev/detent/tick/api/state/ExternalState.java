package dev.detent.tick.api.state;

import org.jspecify.annotations.Nullable;

/** A {@link Rewound} object with state that its fields do not show, such as that of a native library. */
public interface ExternalState {
    /**
     * Copies that state, and changes nothing. It is called before the object's fields are copied.
     *
     * @param spare an earlier result of an object of this class, which is no longer needed and may be filled again
     */
    Object capture(@Nullable Object spare);

    /** Puts that state back. All fields and collections have been restored by then, but for sorted ones. */
    void restore(Object captured);

    /** Whether it is the state of a backend. The snapshot with which a failed load is undone leaves those out. */
    default boolean isBackend() {
        return false;
    }
}
