/**
 * Distances, contact points and sweeps between convex shapes and meshes. ODE's own collision tests give no distance
 * between shapes that are apart, and one point for a hull, which cannot rest on that.
 */
@NullMarked
package dev.detent.plugin.physics.ode.geometry;

import org.jspecify.annotations.NullMarked;
