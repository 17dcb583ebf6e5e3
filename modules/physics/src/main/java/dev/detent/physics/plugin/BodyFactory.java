package dev.detent.physics.plugin;

import dev.detent.physics.Motion;
import dev.detent.physics.validation.BodyErrors;
import dev.detent.plugin.Location;
import dev.detent.world.ActorOutline;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentFactory;
import java.util.List;
import java.util.Optional;

/** Makes a body or a character. Before a scene loads, it checks that each actor may have one. */
record BodyFactory(Motion motion, boolean isCharacter, Location origin, ComponentFactory delegate)
        implements ComponentFactory {
    @Override
    public Component create(ComponentContext context) {
        return delegate.create(context);
    }

    @Override
    public void check(ActorOutline actor) {
        List<BodyFactory> bodies = actor.factories(BodyFactory.class);
        if (bodies.size() > 1) {
            boolean character = bodies.get(0).isCharacter || bodies.get(1).isCharacter;
            throw BodyErrors.secondBody(actor.name(), bodies.get(1).origin, character);
        }
        Optional<ActorOutline> above = isDynamic() ? actor.parent() : Optional.empty();
        for (; above.isPresent(); above = above.get().parent()) {
            if (above.get().factories(BodyFactory.class).stream().anyMatch(BodyFactory::isDynamic)) {
                throw BodyErrors.dynamicAncestor(
                        actor.name(), origin, above.get().name());
            }
        }
    }

    private boolean isDynamic() {
        return motion == Motion.DYNAMIC;
    }
}
