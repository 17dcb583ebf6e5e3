package dev.detent.physics.body;

import dev.detent.physics.BodySpec;
import dev.detent.physics.limits.Range;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The impulses, or else the forces, that wait for one body. */
final class Pushes {
    /** The two kinds, each with how much more than the largest impulse it may be. */
    enum Kind {
        IMPULSE("an impulse", "an angular impulse", 1),
        FORCE("a force", "a torque", 100);

        private final String linear;
        private final String angular;
        private final float factor;

        Kind(String linear, String angular, float factor) {
            this.linear = linear;
            this.angular = angular;
            this.factor = factor;
        }
    }

    final Vector3f linearSum = new Vector3f();
    final Vector3f angularSum = new Vector3f();

    private final Kind kind;
    private final OrderFreeSum linear = new OrderFreeSum();
    private final OrderFreeSum angular = new OrderFreeSum();

    Pushes(Kind kind) {
        this.kind = kind;
    }

    void push(Vector3fc push, BodySpec spec, Guard guard) {
        linear.add(guard.atMost(largestPush(spec), kind.linear, push));
    }

    /** The arm leads from the centre of mass to the point, and is overwritten. */
    void pushAt(Vector3fc push, Vector3f arm, BodySpec spec, Guard guard) {
        guard.atMost(largestPush(spec), kind.linear, push);
        twist(arm.cross(push), spec, guard);
        linear.add(push);
    }

    void twist(Vector3fc twist, BodySpec spec, Guard guard) {
        angular.add(guard.atMost(largestTwist(spec), kind.angular, twist));
    }

    /** Fills the sums, and says whether anything waits. */
    boolean sum(BodySpec spec) {
        linear.sum(largestPush(spec), linearSum);
        angular.sum(largestTwist(spec), angularSum);
        return !(linear.isEmpty() && angular.isEmpty());
    }

    /** Marks the pushes so far as safe from {@link #dropUnkept}. */
    void keep() {
        linear.keep();
        angular.keep();
    }

    void dropUnkept() {
        linear.dropUnkept();
        angular.dropUnkept();
    }

    void clear() {
        linear.clear();
        angular.clear();
    }

    /** As an impulse, it gives the highest velocity. */
    private float largestPush(BodySpec spec) {
        return kind.factor * spec.mass() * (float) Range.VELOCITY.max();
    }

    /** As an impulse, it would give the highest angular velocity if all the mass lay at the rim. */
    private float largestTwist(BodySpec spec) {
        float radius = spec.shape().boundingRadius();
        return kind.factor * spec.mass() * radius * radius * (float) Range.ANGULAR_VELOCITY.max();
    }
}
