package dev.detent.plugin.physics.jolt;

import dev.detent.physics.Motion;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Says which pairs of bodies may meet: by their layers and masks, the ignored pairs, and the joints between them. */
final class PairRules {
    private final Set<Long> ignored = new HashSet<>();

    /** How many joints keep each pair from colliding. */
    private final Map<Long, Integer> joined = new HashMap<>();

    void setIgnored(JoltBody one, JoltBody other, boolean on) {
        if (on) {
            ignored.add(mixedKey(one, other));
        } else {
            ignored.remove(mixedKey(one, other));
        }
    }

    void countJoint(JoltBody one, JoltBody other, int change) {
        joined.merge(mixedKey(one, other), change, (old, more) -> old + more == 0 ? null : old + more);
    }

    boolean hasExceptions() {
        return !ignored.isEmpty() || !joined.isEmpty();
    }

    boolean collide(JoltBody one, JoltBody other) {
        return (one.dynamic || other.dynamic) && !one.spec.isTrigger() && !other.spec.isTrigger() && meet(one, other);
    }

    boolean notices(JoltBody trigger, JoltBody visitor) {
        return trigger.spec.isTrigger()
                && !visitor.spec.isTrigger()
                && visitor.spec.motion() != Motion.STATIC
                && meet(trigger, visitor);
    }

    private boolean meet(JoltBody one, JoltBody other) {
        if (!one.spec.meets(other.spec)) {
            return false;
        }
        return !hasExceptions()
                || (!ignored.contains(mixedKey(one, other)) && !joined.containsKey(mixedKey(one, other)));
    }

    /** A long's hash is that of its two halves together, which would be small for all pairs of neighbours. */
    private static long mixedKey(JoltBody one, JoltBody other) {
        return JoltBody.pairKey(one, other) * 0x9E3779B97F4A7C15L;
    }
}
