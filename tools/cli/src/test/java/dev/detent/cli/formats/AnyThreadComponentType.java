package dev.detent.cli.formats;

import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;

/** An outside type that may tick on a worker, which no stock one may. */
final class AnyThreadComponentType extends SimpleComponentType {
    AnyThreadComponentType() {
        super("thinker", Thinker.class);
    }

    @Override
    public boolean allowsAnyThread() {
        return true;
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        return context -> new Thinker();
    }

    private static final class Thinker implements Component, TickFunction {
        @Override
        public void tick(TickContext context) {}
    }
}
