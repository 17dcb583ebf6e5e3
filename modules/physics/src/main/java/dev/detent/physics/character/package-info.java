/** Moves characters, step by step, with nothing but a backend's capsule sweeps. */
@NullMarked
package dev.detent.physics.character;

import org.jspecify.annotations.NullMarked;
