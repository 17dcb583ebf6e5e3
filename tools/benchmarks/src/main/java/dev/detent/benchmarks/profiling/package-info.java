/** What profiling adds to a frame. */
@NullMarked
package dev.detent.benchmarks.profiling;

import org.jspecify.annotations.NullMarked;
