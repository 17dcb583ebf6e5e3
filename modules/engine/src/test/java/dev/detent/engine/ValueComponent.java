package dev.detent.engine;

import dev.detent.plugin.Data;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentType;
import java.util.Set;

/** A component that ticks and saves the value that its entry gives. */
record ValueComponent(ComponentContext context, Data value) implements Component, TickFunction {
    @Override
    public void tick(TickContext tick) {}

    @Override
    public Data save() {
        return value;
    }

    public static final class Type implements ComponentType {
        @Override
        public String name() {
            return "probe";
        }

        @Override
        public Class<? extends Component> componentClass() {
            return ValueComponent.class;
        }

        @Override
        public Set<String> keys() {
            return Set.of("value");
        }

        @Override
        public ComponentFactory read(ComponentDefinition definition) {
            Data value = definition.data().get("value");
            return context -> new ValueComponent(context, value);
        }
    }
}
