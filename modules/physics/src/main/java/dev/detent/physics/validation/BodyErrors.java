package dev.detent.physics.validation;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.tick.TickFailedException;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Words the errors and warnings about one body, and reports them so that the other bodies go on. */
public final class BodyErrors {
    private final TickRegistry ticks;
    private final Consumer<String> warnings;
    private final Set<String> placesWarnedOfShear = new HashSet<>();

    /** Throws errors from tick functions that it registers. */
    public BodyErrors(TickRegistry ticks, Consumer<String> warnings) {
        this.ticks = ticks;
        this.warnings = warnings;
    }

    /** What messages call the body of an actor. */
    public static String describe(String actorName) {
        return "the body of actor " + Data.of(actorName);
    }

    /** The error for a body that cannot be on its actor, whether the scene's check or a spawn finds that. */
    public static InputException cannotMake(String actor, Location origin, String cause) {
        return new InputException(origin, "cannot make " + describe(actor) + ": " + cause);
    }

    /** The error for a body on a cosmetic actor. */
    public static InputException cosmetic(String actor, Location origin) {
        return cannotMake(
                actor, origin, "the actor is cosmetic, or has a cosmetic ancestor, so it cannot take part in physics");
    }

    /** The error for an actor's second body. */
    public static InputException secondBody(String actor, Location origin, boolean eitherIsCharacter) {
        String cause = eitherIsCharacter
                ? "a character is a body itself, so its actor can have no other"
                : "the actor has a body already; use a compound, or put the second on a child";
        return cannotMake(actor, origin, cause);
    }

    /** The error for a dynamic body whose actor is a descendant of another dynamic body's. */
    public static InputException dynamicAncestor(String actor, Location origin, String ancestor) {
        return cannotMake(actor, origin, bothDynamic(ancestor) + "make it kinematic, or give it no parent");
    }

    /** The error for a dynamic body that is added to an ancestor of another dynamic body's actor. */
    public static InputException dynamicDescendant(String actor, Location origin, String descendant) {
        return cannotMake(
                actor,
                origin,
                "it is dynamic, and so is that of its descendant " + Data.of(descendant)
                        + ", which would be moved twice; make it kinematic, or detach the descendant");
    }

    /** The error for a new parent that would put a dynamic body below another. */
    public static IllegalArgumentException cannotAttach(String actor, String ancestor) {
        return new IllegalArgumentException("Cannot attach " + describe(actor) + ": " + bothDynamic(ancestor)
                + "make it kinematic, or remove the body first.");
    }

    /** Makes something from a value, and turns an {@link IllegalArgumentException} into an error at that value. */
    public static <T> T locatedAt(Data value, Supplier<T> make) {
        try {
            return make.get();
        } catch (IllegalArgumentException e) {
            throw new InputException(value.location(), String.valueOf(e.getMessage()), e);
        }
    }

    /**
     * Throws an error later in the frame, from a tick function of its own. Thrown at once, it would fail one of the
     * physics tick functions, and a run that keeps going after errors would lose all of physics.
     *
     * @param plugin the id of the plugin to blame: empty for none, and null for physics
     */
    public void throwLater(Actor actor, @Nullable String plugin, String what, Throwable cause) {
        String name = actor.name() + "/body";
        ticks.register(TickSpec.in(TickGroup.POST_PHYSICS).named(name), tick -> {
            tick.self().unregister();
            RuntimeException error = new IllegalStateException(what + ": " + cause, cause);
            throw plugin == null ? error : new TickFailedException(name, plugin, tick.frame(), error);
        });
    }

    /** Warns that a body's actor is sheared. All the spawns of one template share one warning. */
    public void warnOfShear(Actor actor, Location origin) {
        String place = origin.toString();
        if (place.isEmpty() || placesWarnedOfShear.add(place)) {
            warnings.accept((place.isEmpty() ? "" : place + ": ") + describe(actor.name())
                    + " cannot take its actor's shape, which is sheared, since it is turned under a parent that is"
                    + " scaled unevenly; put that scale on an actor without children");
        }
    }

    private static String bothDynamic(String ancestor) {
        return "it is dynamic, and so is that of its ancestor " + Data.of(ancestor) + ", which would move it twice; ";
    }
}
