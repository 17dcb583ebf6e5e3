/** What all workloads share: a side of a comparison, and the trivial work that it does. */
@NullMarked
package dev.detent.benchmarks.contest;

import org.jspecify.annotations.NullMarked;
