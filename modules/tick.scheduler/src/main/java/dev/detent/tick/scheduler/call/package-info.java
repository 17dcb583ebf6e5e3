/** Calls tick functions: the hot loops, the context that a function sees, and the check of the calling thread. */
@NullMarked
package dev.detent.tick.scheduler.call;

import org.jspecify.annotations.NullMarked;
