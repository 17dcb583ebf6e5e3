/** The tick scheduler, for the engine or for a host with its own game loop. */
@NullMarked
package dev.detent.tick.scheduler;

import org.jspecify.annotations.NullMarked;
