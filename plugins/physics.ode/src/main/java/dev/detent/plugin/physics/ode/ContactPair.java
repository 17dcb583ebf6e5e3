package dev.detent.plugin.physics.ode;

import dev.detent.physics.StateBuffer;
import dev.detent.physics.StepReport;
import dev.detent.physics.touch.TouchingPair;
import dev.detent.plugin.physics.ode.geometry.ContactPoint;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.ode4j.ode.DContact;

/** Two bodies that are near enough to push each other, with their contact points; or a trigger and a body in it. */
final class ContactPair extends TouchingPair<OdeBody> {
    /** In metres. A touch begins at this gap, and ends only beyond {@link ContactPairFinder#MARGIN}. */
    static final double TOUCH_GAP = 0.005;

    /** In metres. Bodies rest this far apart, so that one can slide from one floor tile on to the next. */
    private static final double RESTING_GAP = 0.001;

    /** In metres a second. A slower impact does not bounce, so that bouncing dies away. */
    private static final double SLOWEST_BOUNCE = 1;

    private static final Comparator<ContactPoint> BY_GAP = Comparator.comparingDouble(ContactPoint::gap);

    List<ContactPoint> points = List.of();
    boolean touching;

    /** Higher for a pair that was found later. */
    long serial;

    /** The last step in which the two were still a pair. */
    long lastSeenStep;

    /** The approach speed, if the last step stopped the bodies at the surface. They bounce with it in this step. */
    private double pendingImpactSpeed;

    private ContactPair(OdeBody first, OdeBody second) {
        super(first, second);
    }

    /** Puts the trigger first, or else a dynamic body. */
    static ContactPair of(OdeBody one, OdeBody other) {
        boolean inOrder = one.spec.isTrigger() || (!other.spec.isTrigger() && one.isDynamic());
        return inOrder ? new ContactPair(one, other) : new ContactPair(other, one);
    }

    /** The first body's velocity relative to the second's at a contact point. */
    Vector3d relativeVelocityAt(ContactPoint point) {
        return first.velocityAt(point.onFirst()).sub(second.velocityAt(point.onSecond()));
    }

    /** Turns the contact points into constraints, with friction and bounce. */
    void addConstraints(VelocityConstraints constraints, OdeSolver solver, Vector3dc gravity) {
        double friction = (first.spec.friction() + second.spec.friction()) / 2;
        double restitution = (first.spec.restitution() + second.spec.restitution()) / 2;
        double lastImpact = pendingImpactSpeed;
        pendingImpactSpeed = 0;
        for (ContactPoint point : points) {
            Vector3dc normal = point.normal();
            Vector3d velocity = relativeVelocityAt(point);
            double approach = -velocity.dot(normal);
            double gap = point.gap() - RESTING_GAP;
            double speed = constraints.minSeparatingSpeed(gap);
            if (point.gap() <= TOUCH_GAP) {
                double impact = Math.max(approach, lastImpact);
                speed = restitution > 0 && impact > SLOWEST_BOUNCE ? Math.max(speed, restitution * impact) : speed;
            } else if (approach * constraints.seconds > gap) {
                pendingImpactSpeed = pendingImpactSpeed == 0 ? approach : Math.min(pendingImpactSpeed, approach);
            }
            // ODE is not given a static or kinematic body, so its velocity is passed as that of a moving surface.
            Vector3d surface = second.isDynamic() ? new Vector3d() : second.velocityAt(point.onSecond());
            DContact contact = VelocityConstraints.push(point.onFirst(), normal, speed + surface.dot(normal));
            if (friction > 0) {
                Vector3d slip = second.isDynamic()
                        ? velocity
                        : velocity.fma(constraints.seconds * first.spec.gravityScale(), gravity);
                VelocityConstraints.addFriction(contact, friction, normal, slip, surface);
            }
            constraints.add(contact, solver.copyOf(first), second.isDynamic() ? solver.copyOf(second) : null);
        }
    }

    @Override
    protected void reportContactBegan(StepReport report) {
        ContactPoint deepest = deepestPoint();
        Vector3f point = new Vector3f().set(deepest.onSecond());
        report.contactBegan(first.id, second.id, point, new Vector3f().set(deepest.normal()));
    }

    /** A step finds the points again before it solves them. Only the report of a pair that sleeps needs an old one. */
    @Override
    public void save(StateBuffer state) {
        super.save(state);
        state.writeBoolean(touching);
        if (isSolid()) {
            state.writeDouble(pendingImpactSpeed);
            ContactPoint deepest = deepestPoint();
            StateNumbers.write(state, deepest.onSecond());
            StateNumbers.write(state, deepest.normal());
        }
    }

    @Override
    public void restore(StateBuffer state) {
        super.restore(state);
        touching = state.readBoolean();
        if (isSolid()) {
            pendingImpactSpeed = state.readDouble(StateNumbers.LIMIT);
            Vector3dc point = StateNumbers.read(state, new Vector3d());
            points = List.of(new ContactPoint(point, point, StateNumbers.read(state, new Vector3d()), 0));
        }
    }

    private ContactPoint deepestPoint() {
        return Collections.min(points, BY_GAP);
    }
}
