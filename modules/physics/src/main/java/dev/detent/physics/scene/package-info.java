/** Reads the specs of bodies, characters and joints from scene files, with errors at the very value that is wrong. */
@NullMarked
package dev.detent.physics.scene;

import org.jspecify.annotations.NullMarked;
