/**
 * What the benchmarks share. A <em>side</em> is one of the things that a benchmark compares: Detent, a peer, or a
 * configuration of either.
 */
@NullMarked
package dev.detent.benchmarks.harness;

import org.jspecify.annotations.NullMarked;
