/** Turns clips into poses. It uses only arithmetic that gives the same bits on every machine. */
@NullMarked
package dev.detent.animation.sampling;

import org.jspecify.annotations.NullMarked;
