/** Turns the components into a snapshot: batches, the view, the lights and where shadow maps lie. */
@NullMarked
package dev.detent.render.frame;

import org.jspecify.annotations.NullMarked;
