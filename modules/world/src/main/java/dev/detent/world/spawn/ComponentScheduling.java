package dev.detent.world.spawn;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.tick.TickHandle;

/** Adds components' prerequisites, and reports the scheduler's refusals at their place in the scene. */
public final class ComponentScheduling {
    private ComponentScheduling() {}

    /** Adds the prerequisite that a reference in the scene asks for. */
    public static void addPrerequisite(TickHandle dependent, TickHandle prerequisite, Data reference) {
        try {
            dependent.addPrerequisite(prerequisite);
        } catch (IllegalArgumentException e) {
            throw at(reference, e);
        }
    }

    /** A refusal of the scheduler, as an error at the place that caused it. */
    public static InputException at(Data place, IllegalArgumentException refusal) {
        return new InputException(place.location(), String.valueOf(refusal.getMessage()), refusal);
    }
}
