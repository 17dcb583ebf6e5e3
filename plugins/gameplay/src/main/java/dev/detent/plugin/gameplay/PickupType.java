package dev.detent.plugin.gameplay;

import dev.detent.plugin.Location;
import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentType;
import java.util.Set;

/** The component type {@code pickup}. For the game thread. */
public final class PickupType implements ComponentType {
    @Override
    public String name() {
        return "pickup";
    }

    @Override
    public Class<? extends Component> componentClass() {
        return Pickup.class;
    }

    @Override
    public Set<String> keys() {
        return Set.of();
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Location origin = definition.data().location();
        return context -> new Pickup(context.actor(), origin);
    }
}
