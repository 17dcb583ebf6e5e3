/** Workloads made of many functions that only count their ticks, and each library's best way to run them. */
@NullMarked
package dev.detent.benchmarks.scheduler.counting;

import org.jspecify.annotations.NullMarked;
