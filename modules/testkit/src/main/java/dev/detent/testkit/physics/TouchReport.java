package dev.detent.testkit.physics;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One call of a step report about a pair of bodies: a begin or an end. Only a contact has a point and a normal. */
record TouchReport(TouchKind kind, int step, TestBody first, TestBody second, Vector3fc point, Vector3fc normal) {
    enum TouchKind {
        BEGAN,
        ENTERED,
        ENDED
    }

    /** A key for a pair that is the same whichever body is named first. */
    static long pairKey(TestBody one, TestBody other) {
        int a = one.id.index();
        int b = other.id.index();
        return (long) Math.min(a, b) << 32 | Math.max(a, b);
    }

    boolean involves(TestBody body) {
        return first == body || second == body;
    }

    Vector3fc normalTowards(TestBody body) {
        return first == body ? normal : normal.negate(new Vector3f());
    }
}
