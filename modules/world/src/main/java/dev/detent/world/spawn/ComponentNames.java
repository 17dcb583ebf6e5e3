package dev.detent.world.spawn;

import dev.detent.plugin.Data;
import dev.detent.world.ComponentSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives each component of an actor a name of its own. Only a default name is numbered; any other must not repeat. */
public final class ComponentNames {
    private static final int MOST_TO_COMPARE = 8;

    private ComponentNames() {}

    /** A quick test that makes no garbage. It may be false for a long list that has no repeat. */
    public static boolean allUnique(List<ComponentSpec> components) {
        if (components.size() > MOST_TO_COMPARE) {
            return false;
        }
        for (int i = 1; i < components.size(); i++) {
            for (int earlier = 0; earlier < i; earlier++) {
                if (nameOf(components.get(i)).equals(nameOf(components.get(earlier)))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The components of a new actor, with the repeated names numbered. */
    public static List<ComponentSpec> numbered(String actor, List<ComponentSpec> components) {
        List<ComponentSpec> named = new ArrayList<>(components.size());
        Map<String, Integer> taken = new HashMap<>();
        for (ComponentSpec component : components) {
            named.add(withFreeName(actor, component, taken));
        }
        return named;
    }

    /**
     * Numbers one component's name if it is taken, and records it.
     *
     * @param taken for each name that is taken, the last number that it was given, or 1
     */
    public static ComponentSpec withFreeName(String actor, ComponentSpec component, Map<String, Integer> taken) {
        String wanted = nameOf(component);
        if (taken.containsKey(wanted) && !wanted.equals(component.type())) {
            throw component.name().error("actor " + Data.of(actor) + " has two components named " + component.name());
        }
        String unique = wanted;
        while (taken.putIfAbsent(unique, 1) != null) {
            unique = wanted + "#" + taken.merge(wanted, 1, Integer::sum);
        }
        return unique.equals(wanted)
                ? component
                : component.named(Data.of(unique).at(component.name().location()));
    }

    private static String nameOf(ComponentSpec component) {
        return component.name().asString();
    }
}
