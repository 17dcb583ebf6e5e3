package dev.detent.plugin.physics.jolt;

import dev.detent.physics.StateBuffer;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;

/**
 * Keeps a new body from starting with the contact impulses of its slot's last owner, which Jolt takes for the same
 * body. They would throw a much lighter one into the air.
 */
final class StaleImpulses {
    /** What a body that nothing moves counts as. It may have carried anything. */
    private static final float IMMOVABLE = 1e10f;

    /** The masses of the bodies that were removed since the last step, by index. */
    private final Map<Integer, Float> removedMasses = new TreeMap<>();

    void removed(JoltBody body) {
        removedMasses.merge(body.index(), massOf(body), Math::max);
    }

    void dropBeforeStep(JoltBodies bodies, ContactStream contacts) {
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
            contacts.drop(bodies.world, lighter);
        }
    }

    void save(StateBuffer state) {
        state.writeInt(removedMasses.size());
        // Even an empty map would allocate.
        if (!removedMasses.isEmpty()) {
            removedMasses.forEach((index, mass) -> {
                state.writeInt(index);
                state.writeFloat(mass);
            });
        }
    }

    void restore(StateBuffer state) {
        removedMasses.clear();
        for (int count = state.readInt(0, state.remaining()); count > 0; count--) {
            removedMasses.put(state.readInt(0, JoltWorld.MAX_BODIES), state.readFloat(IMMOVABLE));
        }
    }

    private static float massOf(JoltBody body) {
        return body.dynamic ? body.spec.mass() : IMMOVABLE;
    }
}
