/** Shares any-thread calls among the workers and the game thread. Timing decides who makes a call, and nothing else. */
@NullMarked
package dev.detent.tick.scheduler.workers;

import org.jspecify.annotations.NullMarked;
