package dev.detent.plugin;

/**
 * Hears that a rewind or a load has replaced its fields. Components and plugins have it already, and users can
 * implement it in any other class whose objects are state. It is called on the game thread.
 */
public interface Restorable {
    /**
     * Rebuilds whatever {@code transient} fields derive from the state. It must not change the state. A component may
     * get this call after its {@code end}, or with no {@code begin}, and is alive from then on.
     */
    default void afterRestore() {}
}
