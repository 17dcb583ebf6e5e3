/** Figures that have no peer: allocation, idle CPU, memory, and how costs grow with size. */
@NullMarked
package dev.detent.benchmarks.footprint;

import org.jspecify.annotations.NullMarked;
