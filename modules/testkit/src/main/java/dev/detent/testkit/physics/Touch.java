package dev.detent.testkit.physics;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A report on a pair of bodies. Only a contact has a point and a normal. */
record Touch(Kind kind, int step, Probe first, Probe second, Vector3fc point, Vector3fc normal) {
    enum Kind {
        BEGAN,
        ENTERED,
        ENDED
    }

    /** The same number whichever body is named first. */
    static long pair(Probe one, Probe other) {
        int a = one.id.index();
        int b = other.id.index();
        return (long) Math.min(a, b) << 32 | Math.max(a, b);
    }

    boolean involves(Probe body) {
        return first == body || second == body;
    }

    Vector3fc normalTowards(Probe body) {
        return first == body ? normal : normal.negate(new Vector3f());
    }
}
