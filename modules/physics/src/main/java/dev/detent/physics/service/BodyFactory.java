package dev.detent.physics.service;

import dev.detent.physics.BodySpec;
import dev.detent.physics.CharacterSpec;
import dev.detent.physics.HeightField;
import dev.detent.physics.MeshShape;
import dev.detent.physics.Motion;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.Shape;
import dev.detent.physics.validation.BodyErrors;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.tick.api.state.SavedType;
import dev.detent.world.ActorOutline;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentFactory;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Makes a body or a character. Before a scene loads, it checks that each actor may have one.
 *
 * @param character null for a plain body
 * @param walk the one that a character starts with
 */
public record BodyFactory(
        PhysicsWorld physics, BodySpec spec, @Nullable CharacterSpec character, Vector3fc walk, Location origin)
        implements ComponentFactory {
    /** The factory of a body, if the backend can simulate it. Errors point to the origin, and name the user. */
    public static BodyFactory ofBody(PhysicsWorld physics, BodySpec spec, Location origin, String user) {
        Optional<String> surface = surfaceKind(spec.shape());
        if (surface.isPresent() && (spec.motion() != Motion.STATIC || spec.isTrigger())) {
            throw new InputException(
                    origin,
                    user + " has a " + surface.get()
                            + ", so it must be static and no trigger; use a hull or a compound");
        }
        physics.require(spec.needs(), origin, user);
        return new BodyFactory(physics, spec, null, new Vector3f(), origin);
    }

    /** Likewise for a character, which starts with the given walk. */
    public static BodyFactory ofCharacter(
            PhysicsWorld physics, CharacterSpec spec, Vector3fc walk, Location origin, String user) {
        physics.require(EnumSet.of(PhysicsCapability.CAPSULES, PhysicsCapability.SWEEPS), origin, user);
        return new BodyFactory(physics, spec.body(), spec, walk, origin);
    }

    /** The type of the factory in a component spec that was built in code. */
    static SavedType<BodyFactory> savedType(PhysicsWorld physics) {
        return SavedType.of(
                "physics.bodyFactory",
                BodyFactory.class,
                (out, factory) -> {
                    out.object("spec", factory.character == null ? factory.spec : null);
                    out.object("character", factory.character);
                },
                in -> in.has("character")
                        ? ofCharacter(
                                physics,
                                in.object("character", CharacterSpec.class),
                                new Vector3f(),
                                Location.nowhere(),
                                "a saved character")
                        : ofBody(physics, in.object("spec", BodySpec.class), Location.nowhere(), "a saved body"));
    }

    /** What messages call a shape that has no inside, and so must be static; empty for any other. */
    public static Optional<String> surfaceKind(Shape shape) {
        return Optional.ofNullable(
                shape instanceof MeshShape ? "mesh" : shape instanceof HeightField ? "height field" : null);
    }

    @Override
    public Component create(ComponentContext context) {
        if (context.actor().isCosmetic()) {
            throw BodyErrors.cosmetic(context.actor().name(), origin);
        }
        physics.startBackend(origin);
        return character == null
                ? physics.commands.createBody(context, spec, origin)
                : physics.commands.createCharacter(context, character, walk, origin);
    }

    @Override
    public void check(ActorOutline actor) {
        if (actor.isCosmetic()) {
            throw BodyErrors.cosmetic(actor.name(), origin);
        }
        List<BodyFactory> bodies = actor.factories(BodyFactory.class);
        if (bodies.size() > 1) {
            boolean hasCharacter = bodies.get(0).character != null || bodies.get(1).character != null;
            throw BodyErrors.secondBody(actor.name(), bodies.get(1).origin, hasCharacter);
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
        return spec.motion() == Motion.DYNAMIC;
    }
}
