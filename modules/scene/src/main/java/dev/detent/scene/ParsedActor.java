package dev.detent.scene;

import dev.detent.plugin.Data;
import dev.detent.world.ActorSpec;
import dev.detent.world.ComponentSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * An actor or template as read from a scene: checked, with its template applied, but with its repeat not yet expanded.
 *
 * @param bareSpec its name, pose, parent and time dilation
 */
record ParsedActor(ActorSpec bareSpec, List<ComponentSpec> components, Children children, Optional<RepeatGrid> repeat) {
    private static final Children NO_CHILDREN = new Children(List.of(), new SceneSizeCheck(""));

    static ParsedActor blank(Data name) {
        return new ParsedActor(ActorSpec.of(name), List.of(), NO_CHILDREN, Optional.empty());
    }

    static List<ActorSpec> expand(List<ParsedActor> actors) {
        List<ActorSpec> specs = new ArrayList<>();
        for (ParsedActor actor : actors) {
            ActorSpec spec = actor.withComponentsAndChildren(actor.bareSpec);
            if (actor.repeat.isPresent()) {
                specs.addAll(actor.repeat.get().expand(spec));
            } else {
                specs.add(spec);
            }
        }
        return specs;
    }

    /** A spec that spawns as one actor. With a repeat, that is an empty actor whose children are the copies. */
    ActorSpec asTemplate() {
        if (repeat.isEmpty()) {
            return withComponentsAndChildren(bareSpec);
        }
        ActorSpec copy = withComponentsAndChildren(bareSpec.childOf(Data.absent()));
        return ActorSpec.of(bareSpec.name())
                .childOf(bareSpec.parent())
                .cosmetic(bareSpec.isCosmetic())
                .withChildren(repeat.get().expand(copy));
    }

    private ActorSpec withComponentsAndChildren(ActorSpec spec) {
        ActorSpec complete = spec;
        for (ComponentSpec component : components) {
            complete = complete.with(component);
        }
        return children.actors().isEmpty() ? complete : complete.withChildren(expand(children.actors()));
    }

    /** The nested actors, with the count of all that they expand to. */
    record Children(List<ParsedActor> actors, SceneSizeCheck sizeCheck) {}
}
