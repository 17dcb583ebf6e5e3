/** Measures how long a plugin takes to reload. */
@NullMarked
package dev.detent.benchmarks.reload;

import org.jspecify.annotations.NullMarked;
