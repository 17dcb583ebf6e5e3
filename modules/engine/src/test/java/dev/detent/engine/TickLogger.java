package dev.detent.engine;

import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentType;
import java.util.List;
import java.util.Set;

/** A component that notes its ticks in a list which the test publishes. It may run on any thread. */
record TickLogger(Log log) implements Component, TickFunction {
    record Log(List<String> lines) {}

    @Override
    public void tick(TickContext tick) {
        String line = tick.frame() + ":" + tick.self().name().replace("/diary", "");
        tick.defer(() -> log.lines().add(line));
    }

    public static final class Type implements ComponentType {
        @Override
        public String name() {
            return "diary";
        }

        @Override
        public Class<? extends Component> componentClass() {
            return TickLogger.class;
        }

        @Override
        public Set<String> keys() {
            return Set.of();
        }

        @Override
        public boolean allowsAnyThread() {
            return true;
        }

        @Override
        public ComponentFactory read(ComponentDefinition definition) {
            return context -> new TickLogger(context.service(Log.class));
        }
    }
}
