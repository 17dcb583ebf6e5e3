package dev.detent.plugin.gameplay;

import dev.detent.plugin.Data;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;

/**
 * The {@code lifetime} component: it destroys its actor after a time. It adds up its ticks' deltas, so it follows the
 * actor's clock and time dilation.
 */
public final class Lifetime implements Component, TickFunction {
    private final transient Actor actor;
    private long remainingNanos;

    /** Reads {@code lifetime} entries. */
    public static final class Type extends SimpleComponentType {
        public Type() {
            super("lifetime", Lifetime.class, "seconds");
        }

        /** Destroying the actor stops its spawner, so the order of the two decides whether there is a last spawn. */
        @Override
        public TickSpec defaultTick() {
            return TickSpec.in(TickGroup.PRE_PHYSICS)
                    .declaring(TickAccess.ownFields().writesOwn(Spawner.class).onGameThread());
        }

        @Override
        public ComponentFactory read(ComponentDefinition definition) {
            long nanos = definition.data().get("seconds").asSeconds().toNanos();
            return context -> new Lifetime(context.actor(), nanos);
        }
    }

    private Lifetime(Actor actor, long nanos) {
        this.actor = actor;
        remainingNanos = nanos;
    }

    @Override
    public void tick(TickContext context) {
        remainingNanos -= context.deltaNanos();
        if (remainingNanos <= 0) {
            actor.destroy();
        }
    }

    @Override
    public boolean isRemovable() {
        return true;
    }

    @Override
    public Data save() {
        return Data.object().put("remaining", Data.of(remainingNanos / 1e9)).build();
    }
}
