/** The HUD service, and the overlay of a snapshot, which holds the HUD, debug lines and text. */
@NullMarked
package dev.detent.render.overlay;

import org.jspecify.annotations.NullMarked;
