package dev.detent.world.spawn;

import dev.detent.plugin.Data;
import dev.detent.world.ActorSpec;
import dev.detent.world.ComponentSpec;
import java.util.List;

/** An actor that is yet to be created: its full name, its spec, and its parent's full name, which may be absent. */
public record PlannedActor(String name, ActorSpec spec, Data parent) {
    /** Its components, each with a name of its own. A name that is taken gets a number, as in {@code mesh#2}. */
    public List<ComponentSpec> components() {
        return ComponentNames.allUnique(spec.components())
                ? spec.components()
                : ComponentNames.numbered(name, spec.components());
    }

    /** The full name of the function that an actor's prerequisite, such as {@code ./body}, refers to. */
    public static String prerequisiteName(String actorName, Data reference) {
        String text = reference.asString();
        return text.startsWith("./") ? actorName + text.substring(1) : text;
    }
}
