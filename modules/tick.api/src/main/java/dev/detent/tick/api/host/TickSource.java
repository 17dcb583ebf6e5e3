package dev.detent.tick.api.host;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The component that a tick function belongs to. It supplies the parts of a spec that differ from actor to actor, so a
 * spawn copies no spec, and builds no name until somebody asks for it.
 */
public interface TickSource {
    /** The function's name; empty to name it after its class. Any thread may ask. */
    String tickName();

    /** The hash code of {@link #tickName}. Override it if building the name would allocate. */
    default int tickNameHash() {
        return tickName().hashCode();
    }

    /** What the function is called within its component. */
    default String nameInComponent() {
        return "tick";
    }

    /** The id of the plugin that owns the function. Any thread may ask. */
    String tickOwner();

    /** See {@code TickPlacement.isComponent}. */
    default boolean isComponent() {
        return false;
    }

    /** What "own" means in the function's declaration, if anything. Compare it by identity. Any thread may ask. */
    default @Nullable Object ownActor() {
        return null;
    }

    /** The ancestors of its own actor, whose moves change that actor's pose too. */
    default List<?> ownActorsAncestors() {
        return List.of();
    }

    /** A source with the same name and owner that keeps no plugin's classes loaded; null if it has no such thing. */
    default @Nullable TickSource nameOnly() {
        return null;
    }

    /**
     * Makes the move that is staged for its actor, if any, on the game thread. What it throws is the function's
     * failure.
     */
    default void commitMove() {}
}
