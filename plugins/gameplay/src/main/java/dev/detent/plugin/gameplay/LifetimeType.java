package dev.detent.plugin.gameplay;

import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;

/** The component type {@code lifetime}. For the game thread. */
public final class LifetimeType extends SimpleComponentType {
    public LifetimeType() {
        super("lifetime", Lifetime.class, "seconds");
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        long nanos = definition.data().get("seconds").asSeconds().toNanos();
        return context -> new Lifetime(context.actor(), nanos);
    }
}
