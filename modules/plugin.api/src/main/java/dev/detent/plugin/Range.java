package dev.detent.plugin;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Limits a key of a settings record that is a number or a duration, or the numbers in its vector or list. Safe on any
 * thread.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Range {
    /** The least value that is allowed. */
    double min() default Double.NEGATIVE_INFINITY;

    /** The greatest value that is allowed. */
    double max() default Double.POSITIVE_INFINITY;

    /** A value that all allowed values lie above, such as 0 for a length. */
    double above() default Double.NEGATIVE_INFINITY;
}
