package dev.detent.world.spawn;

import dev.detent.plugin.Data;
import dev.detent.world.ComponentSpec;
import dev.detent.world.naming.TakenNames;
import java.util.ArrayList;
import java.util.List;

/** Gives each component of an actor a name of its own. */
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
        TakenNames taken = new TakenNames(actor, List.of());
        for (ComponentSpec component : components) {
            named.add(withFreeName(component, taken));
        }
        return named;
    }

    /** Numbers one component's name if it is taken, and records it. */
    public static ComponentSpec withFreeName(ComponentSpec component, TakenNames taken) {
        Data name = taken.take(component.type(), component.name());
        return name.asString().equals(nameOf(component)) ? component : component.named(name);
    }

    private static String nameOf(ComponentSpec component) {
        return component.name().asString();
    }
}
