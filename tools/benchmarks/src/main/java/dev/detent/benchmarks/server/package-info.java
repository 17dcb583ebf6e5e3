/** The pace and the idle cost of a dedicated server. */
@NullMarked
package dev.detent.benchmarks.server;

import org.jspecify.annotations.NullMarked;
