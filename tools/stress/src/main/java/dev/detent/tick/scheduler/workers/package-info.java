/** Races between the game thread and a worker. These tests share the scheduler's package to reach its parts. */
@NullMarked
package dev.detent.tick.scheduler.workers;

import org.jspecify.annotations.NullMarked;
