/** Turns the components into a snapshot: the view, what is in it and in which order, the lights and the shadow maps. */
@NullMarked
package dev.detent.render.snapshot;

import org.jspecify.annotations.NullMarked;
