/** The meshes of boxes, spheres, capsules and cylinders. */
@NullMarked
package dev.detent.render.shape;

import org.jspecify.annotations.NullMarked;
