/** The registered functions and the frame's plan, which is stages of batches in flat arrays and is changed in place. */
@NullMarked
package dev.detent.tick.scheduler.plan;

import org.jspecify.annotations.NullMarked;
