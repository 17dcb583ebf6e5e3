/** Times a frame's work for a profiler. No reading of the clock here affects the simulation. */
@NullMarked
package dev.detent.tick.scheduler.probe;

import org.jspecify.annotations.NullMarked;
