/** Runs a planned frame: stages, barriers, waves and timers. */
@NullMarked
package dev.detent.tick.scheduler.run;

import org.jspecify.annotations.NullMarked;
