package dev.detent.plugin.physics.ode;

import dev.detent.physics.StepReport;
import dev.detent.physics.touch.TouchingPair;
import dev.detent.plugin.physics.ode.geometry.ContactPoint;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Two bodies that are near enough to push each other, or a trigger and a body in it. */
final class ContactPair extends TouchingPair<OdeBody> {
    /** In metres. Bodies touch from this gap, until they are too far apart to be a pair. */
    static final double TOUCH_GAP = 0.005;

    List<ContactPoint> points = List.of();
    boolean touching;

    /** The last step in which the two were found together. */
    long lastSeenStep;

    /** The speed at which they met in the last step, if it stopped them at the surface before they could bounce. */
    double pendingImpactSpeed;

    private ContactPair(OdeBody first, OdeBody second) {
        super(first, second);
    }

    /** Puts the trigger first, or else a dynamic body. */
    static ContactPair of(OdeBody one, OdeBody other) {
        boolean inOrder = one.spec.isTrigger() || (!other.spec.isTrigger() && one.isDynamic());
        return inOrder ? new ContactPair(one, other) : new ContactPair(other, one);
    }

    /** How the first body moves against the second at a point. */
    Vector3d relativeVelocityAt(ContactPoint point) {
        return first.velocityAt(point.onFirst()).sub(second.velocityAt(point.onSecond()));
    }

    @Override
    protected void reportContactBegan(StepReport report) {
        ContactPoint deepest = Collections.min(points, Comparator.comparingDouble(ContactPoint::gap));
        Vector3f point = new Vector3f().set(deepest.onSecond());
        report.contactBegan(first.id, second.id, point, new Vector3f().set(deepest.normal()));
    }
}
