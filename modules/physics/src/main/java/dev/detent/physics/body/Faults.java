package dev.detent.physics.body;

import dev.detent.tick.TickFailedException;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import org.jspecify.annotations.Nullable;

/**
 * Reports what goes wrong with one body. Thrown where it arises, it would fail a stock function, and with that all of
 * physics in a run that keeps going. So a tick function of its own throws it, later in the frame.
 */
final class Faults {
    private final TickRegistry ticks;

    Faults(TickRegistry ticks) {
        this.ticks = ticks;
    }

    /** Reports a fault of physics or its backend. */
    void report(Actor actor, String what, Throwable cause) {
        report(actor, null, what, cause);
    }

    /** Reports a fault for which a plugin answers: none if its id is empty, and physics if it is null. */
    void report(Actor actor, @Nullable String plugin, String what, Throwable cause) {
        String name = actor.name() + "/body";
        ticks.register(TickSpec.in(TickGroup.POST_PHYSICS).named(name), tick -> {
            tick.self().unregister();
            RuntimeException fault = new IllegalStateException(what + ": " + cause, cause);
            throw plugin == null ? fault : new TickFailedException(name, plugin, tick.frame(), fault);
        });
    }
}
