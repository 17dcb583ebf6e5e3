/** Compares a frame of physics with bare PhysX and with Minie, and measures what sleeping and destroyed bodies cost. */
@NullMarked
package dev.detent.benchmarks.physics;

import org.jspecify.annotations.NullMarked;
