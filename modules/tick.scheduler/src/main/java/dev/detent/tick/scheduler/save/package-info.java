/** Writes the scheduler's state to a save, and reads it back. */
@NullMarked
package dev.detent.tick.scheduler.save;

import org.jspecify.annotations.NullMarked;
