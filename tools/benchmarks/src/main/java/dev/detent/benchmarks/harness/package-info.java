/** What the benchmarks share: the interface of a side, trivial tick functions, child JVMs and printing. */
@NullMarked
package dev.detent.benchmarks.harness;

import org.jspecify.annotations.NullMarked;
