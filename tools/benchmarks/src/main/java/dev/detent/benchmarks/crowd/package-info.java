/** Workloads made of many trivial functions, and each library's best way to run them. */
@NullMarked
package dev.detent.benchmarks.crowd;

import org.jspecify.annotations.NullMarked;
