/** The comparison of animated crowds. */
@NullMarked
package dev.detent.benchmarks.animation;

import org.jspecify.annotations.NullMarked;
