/**
 * The physics conformance kit. {@code PhysicsSuite} lists the {@code *Cases} classes, whose cases drive the backend
 * through a {@code PhysicsTestWorld}.
 */
@NullMarked
package dev.detent.testkit.physics;

import org.jspecify.annotations.NullMarked;
