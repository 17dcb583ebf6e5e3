package dev.detent.plugin.physics.ode.geometry;

import org.joml.Vector3dc;

/**
 * A point at which two bodies touch, or may touch within the step.
 *
 * @param onFirst the first body's point, where it is now
 * @param normal from the second towards the first
 * @param gap along the normal, and negative if they overlap
 */
public record ContactPoint(Vector3dc onFirst, Vector3dc onSecond, Vector3dc normal, double gap) {}
