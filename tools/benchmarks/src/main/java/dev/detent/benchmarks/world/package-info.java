/** The benchmarks of the world, which run through the whole engine. */
@NullMarked
package dev.detent.benchmarks.world;

import org.jspecify.annotations.NullMarked;
