/** Compares the scheduler with its peers under JMH, and measures its allocation, idle cost and scaling. */
@NullMarked
package dev.detent.benchmarks.scheduler;

import org.jspecify.annotations.NullMarked;
