package dev.detent.world.spawn;

import dev.detent.plugin.Data;
import dev.detent.world.ActorSpec;
import dev.detent.world.ComponentSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An actor that is yet to be created: its full name, its spec, and its parent's full name, which may be absent. */
public record PlannedActor(String name, ActorSpec spec, Data parent) {
    /** The names of its components, in order. A name that is taken gets a number, as in {@code mesh#2}. */
    public List<String> componentNames() {
        List<String> names = new ArrayList<>(spec.components().size());
        // For each name that is taken, the last number that it was given.
        Map<String, Integer> taken = new HashMap<>();
        for (ComponentSpec component : spec.components()) {
            String wanted = component.name().asString();
            if (taken.containsKey(wanted) && !wanted.equals(component.type())) {
                throw component
                        .name()
                        .error("actor " + Data.of(name) + " has two components named " + component.name());
            }
            String unique = wanted;
            while (taken.putIfAbsent(unique, 1) != null) {
                unique = wanted + "#" + taken.merge(wanted, 1, Integer::sum);
            }
            names.add(unique);
        }
        return names;
    }

    /** The full name of the function that an actor's prerequisite, such as {@code ./body}, refers to. */
    public static String prerequisiteName(String actorName, Data reference) {
        String text = reference.asString();
        return text.startsWith("./") ? actorName + text.substring(1) : text;
    }
}
