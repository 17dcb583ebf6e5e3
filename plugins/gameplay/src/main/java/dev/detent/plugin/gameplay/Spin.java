package dev.detent.plugin.gameplay;

import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.world.Actor;
import dev.detent.world.Component;

/** Turns its actor about its own Y axis. The actor's rotation is all of its state. */
record Spin(Actor actor, SpinRate turn) implements Component, TickFunction {
    @Override
    public void tick(TickContext context) {
        actor.rotate(turn.rotationOver(context.deltaNanos()));
    }
}
