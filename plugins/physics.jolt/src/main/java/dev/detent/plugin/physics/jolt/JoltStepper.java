package dev.detent.plugin.physics.jolt;

import com.github.stephengold.joltjni.JobSystem;
import com.github.stephengold.joltjni.JobSystemSingleThreaded;
import com.github.stephengold.joltjni.JobSystemThreadPool;
import dev.detent.physics.CompoundShape;
import dev.detent.physics.StateBuffer;
import dev.detent.physics.StepReport;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Takes the steps of a simulation, and makes room for their contacts. */
final class JoltStepper implements AutoCloseable {
    /** Room for the jobs of one step, and for their barriers. */
    private static final int JOBS = 2048;

    private static final int BARRIERS = 8;

    /** Jolt splits a step for no more threads than this. */
    private static final int MAX_THREADS = 31;

    /** A dense pile of boxes has half as many. */
    private static final int CONTACTS_FOR_A_BODY = 12;

    /**
     * After this many dynamic bodies or parts have been put somewhere, a step is prepared to be taken again with more
     * room.
     */
    private static final int MANY_PLACED = 128;

    /** The contacts are counted once in this many steps, since counting takes a tenth of a step. */
    private static final int STEPS_BETWEEN_COUNTS = 32;

    final JoltState state;

    private final JoltBodies bodies;
    private final JoltJoints joints;
    private final JoltTouches touches;
    private final SeamMap seams;
    private final StaleImpulses staleImpulses;
    private final ContactFilter filter;
    private final SlidingFriction friction;
    private final ContinuousCollision continuous;
    private final JobSystem oneThread = new JobSystemSingleThreaded(JOBS);
    private final @Nullable JobSystem pool;
    private final BitSet moved = new BitSet();
    private long expectedContacts;
    private long placed;
    private int stepsSinceCount;

    JoltStepper(
            JoltOptions options,
            int threads,
            JoltBodies bodies,
            JoltJoints joints,
            JoltTouches touches,
            SeamMap seams,
            PairRules rules,
            StaleImpulses staleImpulses) {
        this.bodies = bodies;
        this.joints = joints;
        this.touches = touches;
        this.seams = seams;
        this.staleImpulses = staleImpulses;
        continuous = new ContinuousCollision(bodies, rules);
        friction = new SlidingFriction(bodies, rules);
        filter = new ContactFilter(bodies, rules, new SeamFilter(bodies, rules, seams));
        pool = threads == 0 ? null : new JobSystemThreadPool(JOBS, BARRIERS, Math.min(threads, MAX_THREADS));
        state = new JoltState(options, bodies, joints, touches, seams, staleImpulses, oneThread);
    }

    /** Counts a body in, with a sign of 1, or out, with -1. */
    void count(JoltBody body, int sign) {
        if (body.dynamic) {
            continuous.setWanted(body, sign > 0 && body.spec.hasContinuousCollision() && !body.spec.isTrigger());

            expectedContacts += (long) sign * (CONTACTS_FOR_A_BODY + Math.min(countParts(body), CONTACTS_FOR_A_BODY));
        }
    }

    void placed(JoltBody body) {
        placed += body.dynamic ? Math.max(1, countParts(body)) : 0;
    }

    void step(float seconds, StepReport report) {
        growAheadOfNeed();

        bodies.world.balanceTrees();
        staleImpulses.dropBeforeStep(bodies, state.contacts);
        touches.beforeStep(report);
        boolean hadRoom = placed < MANY_PLACED ? simulate(seconds) : simulateUntilThereIsRoom(seconds);
        placed = 0;
        bodies.targets.keySet().forEach(index -> seams.changed(bodies.at(index)));
        bodies.finishStep(seconds, moved);
        filter.throwAnyFailure();
        continuous.afterStep(moved);
        friction.afterStep(seconds);
        touches.afterStep(moved, report);
        bodies.report(moved, report);
        if (!hadRoom) {
            report.overflowed("jolt had no room for more than " + bodies.world.contactCapacity + " contacts, and left"
                    + " the rest out of a step; "
                    + (canGrow() ? "raise physics.options.jolt.contacts" : "use fewer bodies"));
            if (canGrow()) {
                state.resize(bodies.world.bodyCapacity, largerCapacity());
            }
        }
    }

    @Override
    public void close() {
        filter.close();
        oneThread.close();
        if (pool != null) {
            pool.close();
        }
    }

    /** Which contacts an overflow leaves out is no part of a state, so there should never be one. */
    private void growAheadOfNeed() {
        long wanted = expectedContacts;
        if (++stepsSinceCount == STEPS_BETWEEN_COUNTS) {
            stepsSinceCount = 0;
            wanted = Math.max(wanted, 2L * state.contacts.capacityUsedBy(bodies.world));
        }
        if (wanted > bodies.world.contactCapacity && canGrow()) {
            state.resize(bodies.world.bodyCapacity, (int) Math.min(2 * wanted, JoltWorld.MAX_CONTACTS));
        }
    }

    private static int countParts(JoltBody body) {
        return body.spec.shape() instanceof CompoundShape compound
                ? compound.parts().size()
                : 0;
    }

    /** Bodies that were put into each other can have any number of contacts. */
    private boolean simulateUntilThereIsRoom(float seconds) {
        StateBuffer before = new StateBuffer();
        state.save(before);
        while (!simulate(seconds)) {
            if (!canGrow()) {
                return false;
            }
            state.resizeAndRestore(before, bodies.world.bodyCapacity, largerCapacity());
        }
        return true;
    }

    private boolean simulate(float seconds) {

        bodies.startStep(seconds);
        joints.beforeStep(seconds);
        bodies.allowSleep();
        boolean filtering = filter.beforeStep();
        if (filtering) {
            bodies.world.system.setContactListener(filter);
        } else {
            BindingGaps.removeContactListener(bodies.world.system);
        }
        // The binding attaches a thread of Jolt's to the JVM anew for each call to Java, which is very slow.
        boolean hadRoom = bodies.world.step(seconds, filtering || pool == null ? oneThread : pool);
        joints.afterStep(seconds);
        return hadRoom;
    }

    private boolean canGrow() {
        return bodies.world.contactCapacity < JoltWorld.MAX_CONTACTS;
    }

    private int largerCapacity() {
        return Math.min(4 * bodies.world.contactCapacity, JoltWorld.MAX_CONTACTS);
    }
}
