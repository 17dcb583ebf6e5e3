package dev.detent.plugin.gameplay;

import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentType;
import java.util.Set;

/** The component type {@code lifetime}. For the game thread. */
public final class LifetimeType implements ComponentType {
    @Override
    public String name() {
        return "lifetime";
    }

    @Override
    public Class<? extends Component> componentClass() {
        return Lifetime.class;
    }

    @Override
    public Set<String> keys() {
        return Set.of("seconds");
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        long nanos = definition.data().get("seconds").asSeconds().toNanos();
        return context -> new Lifetime(context.actor(), nanos);
    }
}
