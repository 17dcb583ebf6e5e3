/** Timers: calls on the game thread by deadline, with no place in the graph. */
@NullMarked
package dev.detent.tick.scheduler.timer;

import org.jspecify.annotations.NullMarked;
