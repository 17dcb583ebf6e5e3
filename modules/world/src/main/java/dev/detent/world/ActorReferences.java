package dev.detent.world;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;

/** Reads references to actors as scene files write them. For the game thread. */
public final class ActorReferences {
    private ActorReferences() {}

    /**
     * Resolves a reference, as seen from an actor, to a full name. The reference is a full name, {@code ./child},
     * {@code ..} or {@code ../sibling}. The result keeps the reference's place in its file, for errors.
     *
     * @throws InputException if it is not a string, or refers to the parent of an actor that has none
     */
    public static Data resolve(Data reference, Actor from) {
        String path = reference.asString();
        String name = path;
        if (path.startsWith("./")) {
            name = from.name() + path.substring(1);
        } else if (path.equals("..") || path.startsWith("../")) {
            Actor parent = from.parent()
                    .orElseThrow(() -> reference.error("actor " + Data.of(from.name()) + " has no parent"));
            name = parent.name() + path.substring(2);
        }
        return Data.of(name).at(reference.location());
    }

    /**
     * The living actor with a full name.
     *
     * @throws InputException if there is none; the message suggests the most similar name
     */
    public static Actor find(Data name, World world) {
        return world.findActor(name.asString())
                .orElseThrow(() -> name.unknown(
                        "actor", world.actors().stream().map(Actor::name).toList()));
    }
}
