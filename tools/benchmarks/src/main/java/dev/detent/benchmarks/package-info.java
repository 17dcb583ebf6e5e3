/** The benchmarks that are one class each. A script in {@code tools/benchmarks} starts each of them. */
@NullMarked
package dev.detent.benchmarks;

import org.jspecify.annotations.NullMarked;
