/** Lends the scheduler's workers to other modules of the SDK. It is not API. */
@NullMarked
package dev.detent.tick.api.workers;

import org.jspecify.annotations.NullMarked;
