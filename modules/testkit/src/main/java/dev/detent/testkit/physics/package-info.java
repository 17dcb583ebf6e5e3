/** The cases of the physics conformance kit, in suites, and the bench on which they drive a simulation. */
@NullMarked
package dev.detent.testkit.physics;

import org.jspecify.annotations.NullMarked;
