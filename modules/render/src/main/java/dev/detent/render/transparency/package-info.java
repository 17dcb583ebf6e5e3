/** Sorts transparent instances from back to front for blending. */
@NullMarked
package dev.detent.render.transparency;

import org.jspecify.annotations.NullMarked;
