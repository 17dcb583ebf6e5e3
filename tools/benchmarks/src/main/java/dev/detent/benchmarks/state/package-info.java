/** What digests and recordings cost. */
@NullMarked
package dev.detent.benchmarks.state;

import org.jspecify.annotations.NullMarked;
