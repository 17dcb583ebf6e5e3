/**
 * Seam correction: it changes contacts so that bodies do not catch where flush pieces of scenery meet. Start at
 * {@code SeamCorrection}.
 */
@NullMarked
package dev.detent.plugin.physics.physx.seam;

import org.jspecify.annotations.NullMarked;
