/** Plays the clips of models, and attaches actors to their bones. */
@NullMarked
package dev.detent.animation;

import org.jspecify.annotations.NullMarked;
