package dev.detent.world;

import java.util.List;
import java.util.Optional;

/** An actor as a scene describes it, before it is created. Only the SDK implements it. For the game thread. */
public interface ActorOutline {
    /** Its full name. For an actor in a template, it starts with the template's name in angle brackets. */
    String name();

    /** Whether it is {@linkplain ActorSpec#cosmetic cosmetic}. */
    boolean isCosmetic();

    /** Its parent, if it has one. */
    Optional<ActorOutline> parent();

    /** Those of its components' factories that are instances of {@code type}, in the order of the scene file. */
    <T> List<T> factories(Class<T> type);
}
