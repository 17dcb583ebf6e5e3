package dev.detent.tick.api.state;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Receives the simulation's state as named values in nested scopes. The values within a scope come in a fixed order.
 * Scopes themselves have no order, so a set is listed as one scope for each member, and two scopes may share a name.
 *
 * <p>Listing state must change nothing, and must not check the caller's thread or declaration: a comparison also lists
 * the state between two tick functions.
 */
public interface StateVisitor {
    /** How much of a component is listed. */
    enum Role {
        /** It belongs to the presentation. */
        NOT_STATE,

        /** {@link #fields} lists all of it. */
        OF_SDK,

        /** What it has registered through its context is state too. */
        OF_GAME
    }

    /** Opens a scope, until the matching {@link #leave}. */
    void enter(String name);

    /** Opens a scope that has the name of a reference. */
    void enter(StateReference named);

    /** Opens the scope of an actor, outside all other scopes. */
    void enterActor(StateReference actor);

    /** Opens the scope of a component, in that of its actor. */
    void enterComponent(String name);

    void leave();

    void flag(String name, boolean value);

    void number(String name, long value);

    void number(String name, float value);

    void number(String name, double value);

    void vector(String name, float x, float y, float z);

    void quaternion(String name, float x, float y, float z, float w);

    void text(String name, String value);

    /** Lists a number that follows from the order of creation, such as an id. Shuffled runs may differ in these. */
    void order(String name, long value);

    /** Lists which object is meant, without that object's own state. */
    void reference(String name, @Nullable StateReference target);

    /** Lists any object, with all that it holds. */
    void value(String name, @Nullable Object value);

    /** Lists the class and the fields of a game's object as if they were the open scope's own. */
    void fields(Object owner);

    /** Whose a component is. */
    Role roleOf(Object component);

    /** Lists the fields of those listeners that are the game's own. Their order counts as an {@link #order}. */
    void listeners(String name, List<?> listeners);

    /** Lists a member of a set of references. */
    default void member(String set, StateReference member) {
        enter(set);
        enter(member);
        flag("", true);
        leave();
        leave();
    }
}
