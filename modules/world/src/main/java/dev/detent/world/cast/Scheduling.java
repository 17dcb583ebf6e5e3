package dev.detent.world.cast;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.TickSpec;
import dev.detent.world.ComponentSpec;

/** Calls to the scheduler whose refusals become errors at the place in the scene that asked for them. */
public final class Scheduling {
    private Scheduling() {}

    /** Registers a component's function. */
    public static TickHandle register(TickRegistry ticks, TickSpec tick, TickFunction function, ComponentSpec origin) {
        try {
            return ticks.register(tick, function);
        } catch (IllegalArgumentException e) {
            throw at(origin.name(), e);
        }
    }

    /** Adds the edge that a reference asks for. */
    public static void link(TickHandle dependent, TickHandle prerequisite, Data reference) {
        try {
            dependent.addPrerequisite(prerequisite);
        } catch (IllegalArgumentException e) {
            throw at(reference, e);
        }
    }

    private static InputException at(Data place, IllegalArgumentException refusal) {
        return new InputException(place.location(), String.valueOf(refusal.getMessage()), refusal);
    }
}
