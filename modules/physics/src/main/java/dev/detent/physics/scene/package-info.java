/** Reads the specs of bodies, characters and joints from scene files, with errors that point to the wrong value. */
@NullMarked
package dev.detent.physics.scene;

import org.jspecify.annotations.NullMarked;
