package dev.detent.plugin.physics.ode;

import dev.detent.physics.JointSpec;

/**
 * A spring as a soft constraint for one step: the speed after the step is {@code speed - softness * force}.
 *
 * <p>The force could be taken from the stretch after the step, which is always stable but damps the motion, or from the
 * stretch before it, which keeps the energy but is stable only for slow springs. This blends the two by how fast the
 * spring is, so a slow one without damping swings on.
 */
record SpringRow(double speed, double softness) {
    /** The inverse mass is that of the two bodies along the spring, or their inverse inertia about it. */
    static SpringRow of(JointSpec spec, double stretch, double inverseMass, double seconds) {
        double stiffness = spec.springStiffness();
        double lookAhead = Math.min(1, stiffness * inverseMass * seconds * seconds);
        double softness = 1 / (spec.springDamping() + lookAhead * seconds * stiffness);
        return new SpringRow(-stiffness * stretch * softness, softness);
    }
}
