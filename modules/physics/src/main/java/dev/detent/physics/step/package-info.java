/** Drives a backend's simulation: cuts frames into steps, runs them, and keeps what they report. */
@NullMarked
package dev.detent.physics.step;

import org.jspecify.annotations.NullMarked;
