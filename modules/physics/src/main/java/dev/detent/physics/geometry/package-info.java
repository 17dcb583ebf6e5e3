/** Checks triangle meshes, builds convex hulls, and measures both. */
@NullMarked
package dev.detent.physics.geometry;

import org.jspecify.annotations.NullMarked;
