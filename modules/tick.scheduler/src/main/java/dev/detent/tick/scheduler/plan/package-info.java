/** The registered functions and the frame's plan: stages of batches in flat arrays, changed in place. */
@NullMarked
package dev.detent.tick.scheduler.plan;

import org.jspecify.annotations.NullMarked;
