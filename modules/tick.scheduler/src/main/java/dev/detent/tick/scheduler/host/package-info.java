/** What the scheduler shares with the engine that hosts it. No other module sees this package. */
@NullMarked
package dev.detent.tick.scheduler.host;

import org.jspecify.annotations.NullMarked;
