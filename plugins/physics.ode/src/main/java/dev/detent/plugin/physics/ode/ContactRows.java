package dev.detent.plugin.physics.ode;

import dev.detent.plugin.physics.ode.geometry.ContactPoint;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.ode4j.ode.DContact;

/** Turns a pair's points into constraints, with friction and bounce. */
final class ContactRows {
    /** In metres. Bodies rest this far apart, so that one can slide from one floor tile on to the next. */
    private static final double RESTING_GAP = 0.001;

    /** In metres a second. Anything slower does not bounce, so that bouncing ends. */
    private static final double SLOWEST_BOUNCE = 1;

    private ContactRows() {}

    static void add(ContactPair pair, VelocityConstraints constraints, SolverBodies solverBodies, Vector3dc gravity) {
        OdeBody second = pair.second;
        double friction = (pair.first.spec.friction() + second.spec.friction()) / 2;
        double restitution = (pair.first.spec.restitution() + second.spec.restitution()) / 2;
        double lastImpact = pair.pendingImpactSpeed;
        pair.pendingImpactSpeed = 0;
        for (ContactPoint point : pair.points) {
            Vector3dc normal = point.normal();
            Vector3d velocity = pair.relativeVelocityAt(point);
            double approach = -velocity.dot(normal);
            double gap = point.gap() - RESTING_GAP;
            double speed = constraints.minSeparatingSpeed(gap);
            if (point.gap() <= ContactPair.TOUCH_GAP) {
                double impact = Math.max(approach, lastImpact);
                speed = restitution > 0 && impact > SLOWEST_BOUNCE ? Math.max(speed, restitution * impact) : speed;
            } else if (approach * constraints.seconds > gap) {
                pair.pendingImpactSpeed =
                        pair.pendingImpactSpeed == 0 ? approach : Math.min(pair.pendingImpactSpeed, approach);
            }
            // ODE knows nothing of a body that cannot be moved, so its motion is that of the surface.
            Vector3d surface = second.isDynamic() ? new Vector3d() : second.velocityAt(point.onSecond());
            DContact contact = VelocityConstraints.push(point.onFirst(), normal, speed + surface.dot(normal));
            if (friction > 0) {
                Vector3d slip = second.isDynamic() ? velocity : velocity.fma(constraints.seconds, gravity);
                VelocityConstraints.addFriction(contact, friction, normal, slip, surface);
            }
            constraints.add(contact, solverBodies.of(pair.first), second.isDynamic() ? solverBodies.of(second) : null);
        }
    }
}
