/** Simulates bodies with NVIDIA PhysX, through physx-jni. */
@NullMarked
package dev.detent.plugin.physics.physx;

import org.jspecify.annotations.NullMarked;
