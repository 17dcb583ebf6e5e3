package dev.detent.animation.component;

import dev.detent.animation.sampling.Skeleton;
import dev.detent.assets.pose.ModelFileSource;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.tick.api.state.Rewound;
import dev.detent.world.Actor;
import dev.detent.world.ActorOutline;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentFactory;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes {@code socket} components.
 *
 * @param offset from the node; null to take the actor's own position and rotation
 */
@Rewound(false)
public record SocketFactory(
        AnimationServices services, Data node, @Nullable SocketOffset offset) implements ComponentFactory {
    /** A socket runs while the game is paused, since gameplay can change a pose then too. */
    private static final TickSpec EARLY =
            TickSpec.in(TickGroup.START_PHYSICS).on(TickClock.REAL).beforeSet("physics.start");

    private static final TickSpec LATE =
            TickSpec.in(TickGroup.LAST_DEMOTABLE).on(TickClock.REAL).named("late");

    @Override
    public Component create(ComponentContext context) {
        SocketComponent socket = new SocketComponent(this, context.actor());
        context.ticks().register(EARLY, new SocketUpdate(socket, false));
        context.ticks().register(LATE, new SocketUpdate(socket, true));
        return socket;
    }

    @Override
    public void check(ActorOutline actor) {
        ActorOutline parent = actor.parent()
                .orElseThrow(() -> node.error("actor " + Data.of(actor.name()) + " has a socket, but no parent"));
        if (services.creates(actor)) {
            skeletonOf(parent.factories(ModelFileSource.class), parent.name()).node(node);
        }
    }

    /** @throws InputException unless the parent's model has the node */
    public void check(Actor parent) {
        parent.findComponent(AnimationComponent.class)
                .map(AnimationComponent::skeleton)
                .orElseGet(() -> skeletonOf(parent.components(), parent.name()))
                .node(node);
    }

    private Skeleton skeletonOf(List<?> components, String parent) {
        Data file = AnimationServices.modelFile(components);
        if (!file.isPresent()) {
            throw node.error("a socket cannot follow node " + node + ", since its parent " + Data.of(parent)
                    + " has no mesh with a \"file\"");
        }
        return services.sets().skeleton(file);
    }
}
