/** Keeps track of which pairs of bodies touch, for this module and for the stock backends. */
@NullMarked
package dev.detent.physics.touch;

import org.jspecify.annotations.NullMarked;
