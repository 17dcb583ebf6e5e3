package dev.detent.plugin.gameplay;

import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;

/** The component type {@code spin}. For the game thread. */
public final class SpinType extends SimpleComponentType {
    public SpinType() {
        super("spin", Spin.class, "degreesPerSecond");
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        SpinRate rate =
                new SpinRate(definition.data().get("degreesPerSecond").or(90).asDouble(-1e9, 1e9));
        return context -> new Spin(context.actor(), rate);
    }
}
