/** Compares a frame of physics with the bare libraries and Minie, and measures sleeping and destroyed bodies. */
@NullMarked
package dev.detent.benchmarks.physics;

import org.jspecify.annotations.NullMarked;
