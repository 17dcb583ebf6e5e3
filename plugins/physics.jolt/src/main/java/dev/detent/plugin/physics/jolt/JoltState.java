package dev.detent.plugin.physics.jolt;

import com.github.stephengold.joltjni.JobSystem;
import dev.detent.physics.Motion;
import dev.detent.physics.StateBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Saves and restores a simulation, and moves it to a world with larger capacities, which is a save and a restore too.
 */
final class JoltState {
    /** Raise it when the format changes, or when a change to the backend or to Jolt gives other results. */
    private static final int VERSION = 1;

    final ContactStream contacts = new ContactStream();

    private final JoltOptions options;
    private final JoltBodies bodies;
    private final JoltJoints joints;
    private final JoltTouches touches;
    private final SeamMap seams;
    private final StaleImpulses staleImpulses;
    private final JobSystem jobs;
    private final BodyStates bodyStates;

    JoltState(
            JoltOptions options,
            JoltBodies bodies,
            JoltJoints joints,
            JoltTouches touches,
            SeamMap seams,
            StaleImpulses staleImpulses,
            JobSystem jobs) {
        this.options = options;
        this.bodies = bodies;
        this.joints = joints;
        this.touches = touches;
        this.seams = seams;
        this.staleImpulses = staleImpulses;
        this.jobs = jobs;
        bodyStates = new BodyStates(bodies, seams);
    }

    void save(StateBuffer state) {
        state.writeInt(VERSION);
        contacts.save(bodies.world, state);
        JoltStateNumbers.write(state, bodies.uncached);
        bodyStates.save(state);
        saveTargets(state);
        staleImpulses.save(state);
        touches.save(state);
        joints.save(state);
    }

    boolean restore(StateBuffer state) {
        if (state.readInt() != VERSION) {
            return false;
        }
        restore(state, bodies.world.bodyCapacity, bodies.world.contactCapacity);
        return true;
    }

    /** Goes on exactly, in a world with other capacities. */
    void resize(int bodyCapacity, int contactCapacity) {
        StateBuffer state = new StateBuffer();
        save(state);
        resizeAndRestore(state, bodyCapacity, contactCapacity);
    }

    /** Goes back to one of its own states, in a world with other capacities. */
    void resizeAndRestore(StateBuffer state, int bodyCapacity, int contactCapacity) {
        state.rewind();
        state.readInt();
        restore(state, bodyCapacity, contactCapacity);
    }

    private void restore(StateBuffer state, int bodyCapacity, int contactCapacity) {
        int needed = contacts.read(state);
        int room = needed > contactCapacity ? Math.min(2 * needed, JoltWorld.MAX_CONTACTS) : contactCapacity;
        if (bodyCapacity != bodies.world.bodyCapacity || room != bodies.world.contactCapacity) {
            replaceWorld(bodyCapacity, room);
        }
        if (bodies.anyUncached) {
            clearCacheMarks();
        }
        // This comes before the poses, as it can turn a coordinate of -0 into 0.
        for (int count = state.readInt(0, state.remaining()); count > 0; count--) {
            bodies.forgetContacts(bodies.readBody(state));
        }
        bodyStates.restore(state);
        contacts.giveTo(bodies.world);
        restoreTargets(state);
        staleImpulses.restore(state);
        touches.restore(state);
        joints.restore(state);
        state.check(state.remaining() == 0, "there are bytes left over");
    }

    private void replaceWorld(int bodyCapacity, int contactCapacity) {
        joints.table.forEach(joints::detach);
        List<JoltBody> all = new ArrayList<>();
        bodies.table.forEach(all::add);
        bodies.world.close();
        bodies.world = new JoltWorld(options, bodyCapacity, contactCapacity);
        all.forEach(bodies::moveToNewWorld);
        // The poses may have been rounded on the way, so the restore must not take any for unchanged.
        all.forEach(seams::changed);
        joints.table.forEach(joints::attach);
    }

    /** Only a step clears Jolt's marks on the bodies whose cached contacts are not to be used. An empty one will do. */
    private void clearCacheMarks() {
        bodies.forEach(bodies.awake, body -> bodies.world.bodies.deactivateBody(body.slot.id()));
        BindingGaps.removeContactListener(bodies.world.system);
        bodies.world.step(1f / 60, jobs);
        bodies.uncached.clear();
        bodies.anyUncached = false;
    }

    private void saveTargets(StateBuffer state) {
        state.writeInt(bodies.targets.size());
        // Even an empty map would allocate.
        if (!bodies.targets.isEmpty()) {
            bodies.targets.forEach((index, target) -> {
                state.writeInt(index);
                JoltStateNumbers.write(state, target.position());
                JoltStateNumbers.write(state, target.rotation());
            });
        }
    }

    private void restoreTargets(StateBuffer state) {
        bodies.targets.clear();
        for (int count = state.readInt(0, state.remaining()); count > 0; count--) {
            JoltBody body = bodies.readBody(state);
            Vector3f position = JoltStateNumbers.read(state, new Vector3f());
            Quaternionf rotation = JoltStateNumbers.read(state, new Quaternionf());
            state.check(
                    body.spec.motion() == Motion.KINEMATIC
                            && position.length() < JoltBody.FURTHEST / 2
                            && JoltBodies.isSound(position, rotation),
                    "a target is wrong");
            bodies.targets.put(body.index(), new JoltBodies.KinematicTarget(position, rotation));
        }
    }
}
