/** The physics backend {@code physx}: NVIDIA PhysX, through physx-jni. Start at {@code PhysxSimulation}. */
@NullMarked
package dev.detent.plugin.physics.physx;

import org.jspecify.annotations.NullMarked;
