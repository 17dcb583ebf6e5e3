/** Makes the calls: the hot loops, the context that a function sees, and what the calling thread may do. */
@NullMarked
package dev.detent.tick.scheduler.call;

import org.jspecify.annotations.NullMarked;
