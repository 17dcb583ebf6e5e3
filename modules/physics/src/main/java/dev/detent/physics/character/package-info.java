/** Moves characters in each step, using only the backend's capsule sweeps. Start at {@link CharacterController}. */
@NullMarked
package dev.detent.physics.character;

import org.jspecify.annotations.NullMarked;
