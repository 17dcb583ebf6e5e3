/** Compares the declarations of tick functions. */
@NullMarked
package dev.detent.tick.scheduler.access;

import org.jspecify.annotations.NullMarked;
