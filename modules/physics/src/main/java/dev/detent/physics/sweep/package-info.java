/** Finds when two moving shapes first overlap, and which pairs are worth trying. */
@NullMarked
package dev.detent.physics.sweep;

import org.jspecify.annotations.NullMarked;
