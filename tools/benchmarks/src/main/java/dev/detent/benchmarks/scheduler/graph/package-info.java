/** Workloads whose functions wait for each other. */
@NullMarked
package dev.detent.benchmarks.scheduler.graph;

import org.jspecify.annotations.NullMarked;
