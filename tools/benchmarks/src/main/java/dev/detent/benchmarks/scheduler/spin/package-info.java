/** Actors that turn about their Y axis, through each library's whole frame. */
@NullMarked
package dev.detent.benchmarks.scheduler.spin;

import org.jspecify.annotations.NullMarked;
