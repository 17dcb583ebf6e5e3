package dev.detent.tick.api.state;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks classes of the SDK whose fields a snapshot copies, apart from the {@code transient} ones. A snapshot keeps any
 * other object of the SDK as a reference. The package must be open to the module that takes the snapshot.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PACKAGE, ElementType.TYPE})
public @interface Rewound {
    /** False exempts one class, and the classes nested in it, from the mark on its package. */
    boolean value() default true;
}
