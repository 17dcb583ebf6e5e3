/** Turns debug lines, text and HUD panels into the overlay of a snapshot. */
@NullMarked
package dev.detent.render.overlay;

import org.jspecify.annotations.NullMarked;
