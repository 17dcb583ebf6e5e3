package dev.detent.plugin.gameplay;

import dev.detent.plugin.Location;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;

/** The component type {@code pickup}. For the game thread. */
public final class PickupType extends SimpleComponentType {
    public PickupType() {
        super("pickup", Pickup.class);
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Location origin = definition.data().location();
        return context -> new Pickup(context.actor(), origin);
    }
}
