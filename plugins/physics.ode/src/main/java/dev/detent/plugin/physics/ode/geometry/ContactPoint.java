package dev.detent.plugin.physics.ode.geometry;

import org.joml.Vector3dc;

/**
 * Where a first body touches a second, or soon may.
 *
 * @param onFirst the first body's point, where it is now
 * @param normal from the second towards the first
 * @param gap along the normal, and negative if they overlap
 */
public record ContactPoint(Vector3dc onFirst, Vector3dc onSecond, Vector3dc normal, double gap) {}
