/** Counts and times frames for the statistics overlay. It reads the wall clock, but never affects the simulation. */
@NullMarked
package dev.detent.render.statistics;

import org.jspecify.annotations.NullMarked;
