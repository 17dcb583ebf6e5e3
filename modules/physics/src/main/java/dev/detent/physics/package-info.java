/** Rigid bodies. Gameplay starts from {@link Physics} and {@link Body}, a backend from {@link PhysicsBackend}. */
@NullMarked
package dev.detent.physics;

import org.jspecify.annotations.NullMarked;
