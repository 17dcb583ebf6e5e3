package dev.detent.world;

import dev.detent.plugin.Restorable;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The service with which a plugin says, in its {@code install}, what has been renamed or removed since an earlier build
 * of the game, so that the saves of that build still load. Only the SDK implements it. For the game thread.
 *
 * <p>The declarations apply to every save, so never give an old name to something else.
 *
 * <p>Changed fields need none of this; see {@link Restorable#migrateFrom}.
 */
public interface SaveMigrations {
    /**
     * Declares that a class had another name, or was in another package. Its nested classes follow it.
     *
     * @param oldName as {@link Class#getName} gave it, such as {@code acme.Bag$Item}
     */
    void renamedClass(String oldName, Class<?> type);

    /**
     * Declares that a constant of an enum had another name, or takes the place of one that has been removed. If a map
     * has both as keys, the one that was not renamed keeps its value.
     */
    void renamedConstant(String oldName, Enum<?> constant);

    /**
     * Declares what takes the place of an object in a {@code static final} field that has been renamed, moved or
     * removed. If a map has both as keys, the one that was not replaced keeps its value.
     *
     * @param oldName as the warning of the load gives it, such as {@code acme.Items.SWORD}
     */
    void replacedConstant(String oldName, Object constant);

    /**
     * Declares what takes the place of a lambda or a method reference that this build no longer has.
     *
     * @param oldName as the error of the load gives it, such as {@code acme.Door.begin#5f0c21aa}
     * @param replacement gets the values that the old one had captured, with {@code this} first, and returns a
     *     serializable lambda or another object of the same interface. It may keep the values, but their fields are
     *     filled later. An object whose class is gone is null
     */
    void replacedLambda(String oldName, Function<List<@Nullable Object>, Object> replacement);

    /** Declares that scenes used to call a component type by another name. */
    void renamedComponentType(String oldName, String name);

    /** Has a load leave out the components of a type that the game no longer has. References to them become null. */
    void removedComponentType(String oldName);

    /**
     * Has a load destroy an actor that has been deleted from the scene, with the copies of its {@code repeat} and the
     * children nested in its entry. Its components get no calls, and references to them become null. Other actors that
     * are attached to it stay. What the scene still has, and what code has spawned with no template, is not affected.
     *
     * @param name that of its entry, such as {@code torch}, or {@code wall/torch} for the child of one parent only. The
     *     name of a deleted template stands for the actors that were made from it
     */
    void removedActor(String name);

    /**
     * Has a load leave out a component whose entry has been deleted from the scene. References to it become null.
     *
     * @param actor the name of the actor or the template that had the entry, as the error of the load gives it
     * @param component the entry's {@code name}, or its type if it had none
     */
    void removedComponent(String actor, String component);

    /** Declares that the running scene's file used to have another name, such as {@code level1.json}. */
    void renamedScene(String oldFileName);
}
