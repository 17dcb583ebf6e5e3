package dev.detent.plugin.gameplay;

import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentType;
import java.util.Set;

/** The component type {@code spin}. For the game thread. */
public final class SpinType implements ComponentType {
    @Override
    public String name() {
        return "spin";
    }

    @Override
    public Class<? extends Component> componentClass() {
        return Spin.class;
    }

    @Override
    public Set<String> keys() {
        return Set.of("degreesPerSecond");
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Turn turn = new Turn(definition.data().get("degreesPerSecond").or(90).asDouble(-1e9, 1e9));
        return context -> new Spin(context.actor(), turn);
    }
}
