/**
 * The physics backend {@code ode}. Only the constraint solver and the integration are ODE's. Collision detection,
 * sleeping and queries are done here; start at {@code OdeSimulation.step}.
 */
@NullMarked
package dev.detent.plugin.physics.ode;

import org.jspecify.annotations.NullMarked;
