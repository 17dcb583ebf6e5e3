/** Decides how a snapshot copies a game's objects. */
@NullMarked
package dev.detent.state.snapshot;

import org.jspecify.annotations.NullMarked;
