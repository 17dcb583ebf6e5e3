package dev.detent.physics.body;

import dev.detent.tick.TickGroup;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;

/**
 * Reports what goes wrong with one body. Thrown where it arises, it would fail a stock function, and with that all of
 * physics in a run that keeps going. So a tick function of its own throws it, later in the frame.
 */
final class Faults {
    private final TickRegistry ticks;

    Faults(TickRegistry ticks) {
        this.ticks = ticks;
    }

    void report(Actor actor, String what, Throwable cause) {
        ticks.register(TickSpec.in(TickGroup.POST_PHYSICS).named(actor.name() + "/body"), tick -> {
            tick.self().unregister();
            throw new IllegalStateException(what + ": " + cause, cause);
        });
    }
}
