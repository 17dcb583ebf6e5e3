/** Actors that turn about their Y axis, through each library's whole frame. */
@NullMarked
package dev.detent.benchmarks.spin;

import org.jspecify.annotations.NullMarked;
