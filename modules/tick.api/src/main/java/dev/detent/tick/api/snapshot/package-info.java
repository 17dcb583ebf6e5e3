/** Copies a graph of objects, and later writes the copy back into the same objects. */
@NullMarked
package dev.detent.tick.api.snapshot;

import org.jspecify.annotations.NullMarked;
