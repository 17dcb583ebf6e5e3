package dev.detent.world.runtime;

import dev.detent.tick.api.state.StateVisitor;
import org.jspecify.annotations.Nullable;

/** The state that few components have, kept apart so that the others stay small. */
final class ComponentExtras {
    /** Set before the component is created, so that an any-thread function can read it. */
    long randomSalt;

    @Nullable
    ComponentResources resources;

    /** What a reload has kept of the component, until that reload is committed. */
    ComponentSlot.@Nullable SavedComponent saved;

    void visitState(StateVisitor visitor) {
        if (randomSalt != 0) {
            visitor.number("randomSalt", randomSalt);
        }
        if (resources != null) {
            resources.visitState(visitor);
        }
    }
}
