package dev.detent.physics.body;

import dev.detent.physics.step.Track;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;

/** Why a body cannot be on its actor, in the same words whether that shows in the scene or at a spawn. */
public final class Misplacement {
    private Misplacement() {}

    /** The actor has another body. */
    public static String secondBody(boolean eitherIsCharacter) {
        return eitherIsCharacter
                ? "a character is a body itself, so its actor can have no other"
                : "the actor has a body already; use a compound, or put the second on a child";
    }

    /** A dynamic body is below another. */
    public static String underDynamic(String ancestor) {
        return "it is dynamic, and so is that of its ancestor " + Data.of(ancestor)
                + ", which would move it twice; make it kinematic, or give it no parent";
    }

    /** The error for a cause. */
    public static InputException of(String actor, Location origin, String cause) {
        return new InputException(origin, "cannot make " + Track.describe(actor) + ": " + cause);
    }
}
