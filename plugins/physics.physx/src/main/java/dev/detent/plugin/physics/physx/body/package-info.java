/** PhysX's native objects for bodies, shapes and joints, and the code that makes and frees them. */
@NullMarked
package dev.detent.plugin.physics.physx.body;

import org.jspecify.annotations.NullMarked;
