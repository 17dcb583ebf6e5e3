package dev.detent.plugin.gameplay;

import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.world.Actor;
import dev.detent.world.Component;

/** The {@code spin} component: it turns its actor about the actor's own Y axis. It has no state of its own. */
record Spin(Actor actor, SpinRate turn) implements Component, TickFunction {
    @Override
    public void tick(TickContext context) {
        actor.rotate(turn.rotationOver(context.deltaNanos()));
    }
}
