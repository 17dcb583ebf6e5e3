/** Puts see-through instances in the order in which they must be blended. */
@NullMarked
package dev.detent.render.transparency;

import org.jspecify.annotations.NullMarked;
