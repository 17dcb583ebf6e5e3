/** Runs every side of every workload under JMH, and prints the ratios. */
@NullMarked
package dev.detent.benchmarks;

import org.jspecify.annotations.NullMarked;
