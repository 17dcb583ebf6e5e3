/** The meshes of boxes, spheres and capsules. */
@NullMarked
package dev.detent.render.shape;

import org.jspecify.annotations.NullMarked;
