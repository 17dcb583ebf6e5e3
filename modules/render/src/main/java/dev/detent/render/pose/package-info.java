/** Samples the poses of the models that can be seen, and turns them into transforms, bounds and joint matrices. */
@NullMarked
package dev.detent.render.pose;

import org.jspecify.annotations.NullMarked;
