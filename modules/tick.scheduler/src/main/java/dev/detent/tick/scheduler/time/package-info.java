/** Clocks, exact deadlines, and the wheel that holds them. Nothing here knows of tick functions. */
@NullMarked
package dev.detent.tick.scheduler.time;

import org.jspecify.annotations.NullMarked;
