package dev.detent.world.spawn;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.TickSpec;
import dev.detent.world.ComponentSpec;

/** Registers components' ticks and prerequisites, and reports the scheduler's refusals at their place in the scene. */
public final class ComponentScheduling {
    private ComponentScheduling() {}

    /** Registers a component's function. */
    public static TickHandle register(TickRegistry ticks, TickSpec tick, TickFunction function, ComponentSpec origin) {
        try {
            return ticks.register(tick, function);
        } catch (IllegalArgumentException e) {
            throw at(origin.name(), e);
        }
    }

    /** Adds the prerequisite that a reference in the scene asks for. */
    public static void addPrerequisite(TickHandle dependent, TickHandle prerequisite, Data reference) {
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
