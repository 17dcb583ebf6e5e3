/** Keeping frames and presentations in step with the clock. */
@NullMarked
package dev.detent.engine.pacing;

import org.jspecify.annotations.NullMarked;
