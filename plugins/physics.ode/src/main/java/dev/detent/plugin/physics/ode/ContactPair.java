package dev.detent.plugin.physics.ode;

import dev.detent.physics.StepReport;
import dev.detent.plugin.physics.ode.geometry.ContactPoint;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Two bodies that are near enough to push each other, or a trigger and a body in it. */
final class ContactPair {
    /** In metres. Bodies touch from this gap, until they are too far apart to be a pair. */
    static final double TOUCH_GAP = 0.005;

    /** The trigger, or else a dynamic body. */
    final OdeBody first;

    final OdeBody second;
    List<ContactPoint> points = List.of();
    boolean touching;

    /** The last step in which the two were found together. */
    long lastSeenStep;

    /** The speed at which they met in the last step, if it stopped them at the surface before they could bounce. */
    double pendingImpactSpeed;

    private boolean reported;

    ContactPair(OdeBody one, OdeBody other) {
        boolean inOrder = one.spec.isTrigger() || (!other.spec.isTrigger() && one.isDynamic());
        first = inOrder ? one : other;
        second = inOrder ? other : one;
    }

    boolean isSolid() {
        return !first.spec.isTrigger();
    }

    /** How the first body moves against the second at a point. */
    Vector3d relativeVelocityAt(ContactPoint point) {
        return first.velocityAt(point.onFirst()).sub(second.velocityAt(point.onSecond()));
    }

    boolean hasNews() {
        return reported != (touching && (!isSolid() || first.watched || second.watched));
    }

    void report(StepReport report) {
        if (!hasNews()) {
            return;
        }
        reported = !reported;
        if (!reported) {
            report.separated(first.id, second.id);
        } else if (isSolid()) {
            ContactPoint deepest = Collections.min(points, Comparator.comparingDouble(ContactPoint::gap));
            Vector3f point = new Vector3f().set(deepest.onSecond());
            report.contactBegan(first.id, second.id, point, new Vector3f().set(deepest.normal()));
        } else {
            report.triggerEntered(first.id, second.id);
        }
    }
}
