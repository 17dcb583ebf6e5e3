package dev.detent.scene.settings;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.world.ComponentDefinition;
import org.jspecify.annotations.Nullable;

/** How one Java type is written in a scene. */
interface ValueForm {
    /** The location of a value from {@link #write}, where it is read by other rules than one from a scene. */
    Location IN_CODE = Location.named("settings made in code");

    /**
     * @param entry the component entry that it is part of, if any
     * @throws InputException if the value is wrong
     */
    Object read(Data value, @Nullable ComponentDefinition entry);

    /** Turns a value that was made in code into data for {@link #read}, which holds none of a plugin's classes. */
    Data write(Object value);

    Data schema();

    /** Like {@link #write}, but null gives JSON's null, so that reading it names the key. */
    default Data writeOrNull(@Nullable Object value) {
        return value == null ? Data.ofNull() : write(value);
    }
}
