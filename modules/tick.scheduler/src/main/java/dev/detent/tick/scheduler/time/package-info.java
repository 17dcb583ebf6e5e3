/** Clocks, drift-free deadlines and a timing wheel. Nothing here depends on tick functions. */
@NullMarked
package dev.detent.tick.scheduler.time;

import org.jspecify.annotations.NullMarked;
