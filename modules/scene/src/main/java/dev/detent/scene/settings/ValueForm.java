package dev.detent.scene.settings;

import dev.detent.plugin.Data;
import dev.detent.world.ComponentDefinition;
import org.jspecify.annotations.Nullable;

/** How one Java type is written in a scene. */
interface ValueForm {
    /**
     * @param entry the component entry that it is part of, if any
     * @throws InputException if the value is wrong
     */
    Object read(Data value, @Nullable ComponentDefinition entry);

    Data schema();

    /**
     * Throws {@link IllegalArgumentException} if a value that was made in code is one that {@link #read} would refuse.
     */
    default void check(Object value, String key) {}
}
