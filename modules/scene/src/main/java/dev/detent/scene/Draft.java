package dev.detent.scene;

import dev.detent.plugin.Data;
import dev.detent.world.ActorSpec;
import dev.detent.world.ComponentSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A checked entry of an actor or a template, with its template applied and its repeat not yet expanded.
 *
 * @param bare its name, pose, parent and time dilation
 */
record Draft(ActorSpec bare, List<ComponentSpec> components, Children children, Optional<Repeat> repeat) {
    static Draft blank(Data name) {
        return new Draft(ActorSpec.of(name), List.of(), new Children(List.of(), new Census("")), Optional.empty());
    }

    static List<ActorSpec> expand(List<Draft> drafts) {
        List<ActorSpec> specs = new ArrayList<>();
        for (Draft draft : drafts) {
            ActorSpec spec = draft.dress(draft.bare);
            specs.addAll(draft.repeat.map(grid -> grid.expand(spec)).orElse(List.of(spec)));
        }
        return specs;
    }

    /** One actor to spawn. The copies of a repeat become the children of an empty one. */
    ActorSpec asTemplate() {
        if (repeat.isEmpty()) {
            return dress(bare);
        }
        ActorSpec copy = dress(bare.childOf(Data.absent()));
        return ActorSpec.of(bare.name())
                .childOf(bare.parent())
                .withChildren(repeat.get().expand(copy));
    }

    private ActorSpec dress(ActorSpec spec) {
        ActorSpec dressed = spec;
        for (ComponentSpec component : components) {
            dressed = dressed.with(component);
        }
        return children.drafts().isEmpty() ? dressed : dressed.withChildren(expand(children.drafts()));
    }

    /** Nested entries, with the count of all that they expand to. */
    record Children(List<Draft> drafts, Census census) {}
}
