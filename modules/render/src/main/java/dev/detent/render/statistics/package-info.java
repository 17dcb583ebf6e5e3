/** Counts and times frames for the statistics overlay. It reads the wall clock, which no simulation sees. */
@NullMarked
package dev.detent.render.statistics;

import org.jspecify.annotations.NullMarked;
