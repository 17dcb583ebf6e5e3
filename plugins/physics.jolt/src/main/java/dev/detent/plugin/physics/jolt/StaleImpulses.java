package dev.detent.plugin.physics.jolt;

import com.github.stephengold.joltjni.enumerate.EStateRecorderState;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;

/**
 * Keeps a new body from starting with the contact impulses of its slot's last owner, which Jolt takes for the same
 * body. They would throw a much lighter one into the air.
 */
final class StaleImpulses {
    /** What a body that nothing moves counts as. It may have carried anything. */
    static final float IMMOVABLE = 1e10f;

    /** The masses of the bodies that were removed since the last step, by index. */
    final Map<Integer, Float> removedMasses = new TreeMap<>();

    void removed(JoltBody body) {
        removedMasses.merge(body.index(), massOf(body), Math::max);
    }

    void dropBeforeStep(JoltBodies bodies) {
        if (removedMasses.isEmpty()) {
            return;
        }
        BitSet lighter = new BitSet();
        removedMasses.forEach((index, mass) -> {
            if (bodies.present.get(index) && massOf(bodies.at(index)) < mass / 2) {
                lighter.set(index);
            }
        });
        removedMasses.clear();
        if (!lighter.isEmpty()) {
            bodies.world.restore(ContactStream.without(bodies.world.save(EStateRecorderState.Contacts), lighter));
        }
    }

    private static float massOf(JoltBody body) {
        return body.dynamic ? body.spec.mass() : IMMOVABLE;
    }
}
