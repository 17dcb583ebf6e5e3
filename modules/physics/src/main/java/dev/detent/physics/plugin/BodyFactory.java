package dev.detent.physics.plugin;

import dev.detent.physics.Motion;
import dev.detent.physics.body.Misplacement;
import dev.detent.plugin.Location;
import dev.detent.world.ActorOutline;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentFactory;
import java.util.List;
import java.util.Optional;

/** Makes a body or a character, and finds the actors of a scene that cannot have it. */
record BodyFactory(Motion motion, boolean isCharacter, Location origin, ComponentFactory maker)
        implements ComponentFactory {
    @Override
    public Component create(ComponentContext context) {
        return maker.create(context);
    }

    @Override
    public void check(ActorOutline actor) {
        List<BodyFactory> bodies = actor.factories(BodyFactory.class);
        if (bodies.size() > 1) {
            boolean character = bodies.get(0).isCharacter || bodies.get(1).isCharacter;
            throw Misplacement.of(actor.name(), bodies.get(1).origin, Misplacement.secondBody(character));
        }
        Optional<ActorOutline> above = isDynamic() ? actor.parent() : Optional.empty();
        for (; above.isPresent(); above = above.get().parent()) {
            if (above.get().factories(BodyFactory.class).stream().anyMatch(BodyFactory::isDynamic)) {
                throw Misplacement.of(
                        actor.name(),
                        origin,
                        Misplacement.underDynamic(above.get().name()));
            }
        }
    }

    private boolean isDynamic() {
        return motion == Motion.DYNAMIC;
    }
}
