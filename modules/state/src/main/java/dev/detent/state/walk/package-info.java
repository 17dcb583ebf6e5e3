/** The one walk over the state, and its two results: a digest, and a listing to compare. */
@NullMarked
package dev.detent.state.walk;

import org.jspecify.annotations.NullMarked;
