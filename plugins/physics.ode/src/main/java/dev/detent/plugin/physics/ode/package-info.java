/**
 * The physics backend {@code ode}. ODE solves contacts and joints and moves the bodies; this package decides which
 * bodies it is given, and what holds between them.
 */
@NullMarked
package dev.detent.plugin.physics.ode;

import org.jspecify.annotations.NullMarked;
