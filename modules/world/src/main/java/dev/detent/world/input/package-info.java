/** Collects input events, and shows them to each frame as one fixed state. */
@NullMarked
package dev.detent.world.input;

import org.jspecify.annotations.NullMarked;
