/** Makes, reads and frees PhysX's native objects: those of bodies, shapes and joints, and the arguments of calls. */
@NullMarked
package dev.detent.plugin.physics.physx.body;

import org.jspecify.annotations.NullMarked;
