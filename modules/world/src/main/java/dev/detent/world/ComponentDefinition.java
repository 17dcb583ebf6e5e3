package dev.detent.world;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Services;

/** One component entry of a scene file, with the engine's services. Only the SDK implements it. Game thread only. */
public interface ComponentDefinition extends Services {
    /** The entry, whose keys have been checked. */
    Data data();

    /** What to call the entry in errors, such as {@code body of actor "ball"}. */
    String description();

    /**
     * Checks that a value names a template of the scene.
     *
     * @return the name, for {@link World#template} once the scene is loaded
     * @throws InputException if it names none
     */
    String templateName(Data name);

    /**
     * Checks that a value names a level of the scene.
     *
     * @return the name, for {@link World#level} once the scene is loaded
     * @throws InputException if it names none
     */
    String levelName(Data name);
}
