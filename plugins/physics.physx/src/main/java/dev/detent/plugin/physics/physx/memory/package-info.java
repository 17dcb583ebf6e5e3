/** Passes values to and from PhysX's native memory. */
@NullMarked
package dev.detent.plugin.physics.physx.memory;

import org.jspecify.annotations.NullMarked;
