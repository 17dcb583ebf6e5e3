package dev.detent.world;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;

/** Reads references to actors as scene files write them. For the game thread. */
public final class ActorReferences {
    private ActorReferences() {}

    /**
     * The full name that an actor means by a name, {@code ./child}, {@code ..} or {@code ../sibling}, at the
     * reference's place in its file.
     *
     * @throws InputException if it is no string, or leads to a parent that the actor lacks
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
     * @throws InputException with the nearest name if there is none
     */
    public static Actor find(Data name, World world) {
        return world.findActor(name.asString())
                .orElseThrow(() -> name.unknown(
                        "actor", world.actors().stream().map(Actor::name).toList()));
    }
}
