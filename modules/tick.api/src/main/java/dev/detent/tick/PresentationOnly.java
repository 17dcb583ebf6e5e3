package dev.detent.tick;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class or an interface whose instances only affect what a player sees or hears. They are left out of the
 * state's digest, and {@link TickControl#requireWrite} lets a presentation function change them. So gameplay must not
 * base a decision on what they hold. Safe on any thread.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface PresentationOnly {}
