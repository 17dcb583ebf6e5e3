/** Runs a planned frame: stages, barriers, waves, timers and the executor's work. */
@NullMarked
package dev.detent.tick.scheduler.run;

import org.jspecify.annotations.NullMarked;
