/** Builds each frame's snapshot: the camera, culling, the draw order, the lights and the shadow cascades. */
@NullMarked
package dev.detent.render.snapshot;

import org.jspecify.annotations.NullMarked;
