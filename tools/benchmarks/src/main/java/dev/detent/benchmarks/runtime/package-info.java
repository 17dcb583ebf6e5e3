/** Times the start of linked runtimes. */
@NullMarked
package dev.detent.benchmarks.runtime;

import org.jspecify.annotations.NullMarked;
