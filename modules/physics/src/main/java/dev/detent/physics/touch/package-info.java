/**
 * Keeps track of which pairs of bodies touch, and where, for this module and for the stock backends.
 *
 * <p>A qualified export reaches a backend only in this module's own layer. So {@code SimulationSettings} also exports
 * this package to the class path, and {@code PhysicsSettings} to backends that are loaded as outside plugins.
 */
@NullMarked
package dev.detent.physics.touch;

import org.jspecify.annotations.NullMarked;
