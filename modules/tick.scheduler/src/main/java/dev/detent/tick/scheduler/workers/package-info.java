/** Shares any-thread calls among the workers and the game thread. Timing decides only which thread makes a call. */
@NullMarked
package dev.detent.tick.scheduler.workers;

import org.jspecify.annotations.NullMarked;
