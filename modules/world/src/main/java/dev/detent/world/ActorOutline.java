package dev.detent.world;

import java.util.List;
import java.util.Optional;

/** An actor as a scene describes it, before it is created. Only the SDK implements it. For the game thread. */
public interface ActorOutline {
    /** Its full name. That of a template starts with the template's name in angle brackets. */
    String name();

    /** Its parent, if it has one. */
    Optional<ActorOutline> parent();

    /** The factories of its components that are of a class or interface, in written order. */
    <T> List<T> factories(Class<T> type);
}
