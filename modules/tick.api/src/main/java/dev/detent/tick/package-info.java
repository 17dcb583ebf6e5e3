/** What gameplay code sees of the scheduler: tick functions, timers, levels and frame control. */
@NullMarked
package dev.detent.tick;

import org.jspecify.annotations.NullMarked;
