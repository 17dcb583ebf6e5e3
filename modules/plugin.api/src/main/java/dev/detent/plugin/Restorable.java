package dev.detent.plugin;

/**
 * Hears that a rewind or a load has replaced its fields. Users implement it: components and plugins have it
 * already, and any other class whose objects are state can add it. It is called on the game thread.
 */
public interface Restorable {
    /**
     * Rebuilds whatever {@code transient} fields derive from the state. It must not change the state. A component may
     * get this call after its {@code end}, or with no {@code begin}, and is alive from then on.
     */
    default void afterRestore() {}

    /**
     * Called in a load if the build that made the save had other fields in this class, once the fields that still match
     * have their values, and before {@link #afterRestore}. In a class that has this method, a field whose saved value
     * is of another type keeps its initial value. In any other class, that fails the load.
     */
    default void migrateFrom(SavedFields old) {}
}
