/** Races between the game thread and the host's other threads. */
@NullMarked
package dev.detent.tick.scheduler.run;

import org.jspecify.annotations.NullMarked;
