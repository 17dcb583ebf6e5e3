package dev.detent.plugin;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives the default of a key in a settings record; see {@link PluginContext#settings(Class)}. A key that has none, and
 * is no {@code Optional}, must be written. Safe on any thread.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Default {
    /** The value as a scene would write it, such as {@code "2.5"} or {@code "[0, 1, 0]"}. A string needs no quotes. */
    String value();
}
