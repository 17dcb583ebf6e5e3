package dev.detent.plugin.physics.jolt;

import com.github.stephengold.joltjni.AaBox;
import com.github.stephengold.joltjni.AllHitCollideShapeBodyCollector;
import com.github.stephengold.joltjni.AllHitRayCastBodyCollector;
import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BodyIdVector;
import com.github.stephengold.joltjni.BodyInterface;
import com.github.stephengold.joltjni.BroadPhaseCastResult;
import com.github.stephengold.joltjni.BroadPhaseLayerFilter;
import com.github.stephengold.joltjni.BroadPhaseQuery;
import com.github.stephengold.joltjni.CombineFunction;
import com.github.stephengold.joltjni.JobSystem;
import com.github.stephengold.joltjni.ObjectLayerFilter;
import com.github.stephengold.joltjni.PhysicsSettings;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.RayCast;
import com.github.stephengold.joltjni.ShapeRefC;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.TempAllocator;
import com.github.stephengold.joltjni.TempAllocatorImplWithMallocFallback;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EBodyType;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import com.github.stephengold.joltjni.enumerate.EPhysicsUpdateError;
import com.github.stephengold.joltjni.readonly.ConstBodyId;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.joml.Vector3fc;

/**
 * One of Jolt's physics systems, whose capacities are fixed.
 *
 * <p>Jolt's results depend on the ids of its bodies, and the binding cannot choose an id. So a body of Jolt's is made
 * once for each index of the SDK's, in order, and is never destroyed: it is a slot that each owner of the index sets up
 * anew. The ids are then the same in every simulation, whatever came before.
 */
final class JoltWorld implements AutoCloseable {
    static final int MAX_CONTACTS = 1 << 21;
    static final int MAX_BODIES = 1 << 22;

    /** How far apart, in metres, two bodies may be for Jolt to make a contact between them. */
    static final float CONTACT_DISTANCE = 0.02f;

    /** Each single addition deepens the broad phase's tree, and Jolt's casts overflow a fixed stack in a deep one. */
    private static final int MAX_LOOSE_BODIES = 64;

    /** How far a body may move in the step in which it falls asleep, in metres. */
    private static final float LAST_MOVE_BEFORE_SLEEP = 0.01f;

    private static final int SCRATCH_BYTES_FOR_A_CONTACT = 960;

    /** The body of Jolt's for one index. */
    record BodySlot(Body body, com.github.stephengold.joltjni.BodyId id) {}

    final int bodyCapacity;
    final int contactCapacity;
    final PhysicsSystem system;
    final BodyInterface bodies;
    final ObjectLayers layers = new ObjectLayers();

    /** The shape of a slot that has no owner. */
    final ShapeRefC noShape = new SphereShape(1).toRefC();

    /**
     * It is always awake, and meets nothing. Without any such body, Jolt skips a step, and keeps marks on its contact
     * cache that no state shows.
     */
    final BodySlot sentinel;

    /** A copy of the length of Jolt's last step, by which it scales cached impulses. It is zero before the first. */
    float lastSeconds;

    private final JoltOptions options;
    private final BroadPhaseQuery broadPhase;

    /** A query that is given no filters makes two, and never frees them. */
    private final BroadPhaseLayerFilter allTrees = new BroadPhaseLayerFilter();

    private final ObjectLayerFilter allLayers = new ObjectLayerFilter();
    private final TempAllocator scratch;
    private final BodyCreationSettings blank;
    private final List<BodySlot> slots = new ArrayList<>();
    private float tunedFor;
    private int addedThisStep;

    /** Bodies added since the trees were last built. A step builds one of the two trees. */
    private final AtomicInteger loose = new AtomicInteger();

    JoltWorld(JoltOptions options, int bodyCapacity, int contactCapacity) {
        this.options = options;
        this.bodyCapacity = bodyCapacity;
        this.contactCapacity = contactCapacity;
        // The constructor adds to a static map that has no lock.
        synchronized (PhysicsSystem.class) {
            system = new PhysicsSystem();
        }
        system.init(
                bodyCapacity + 1,
                0,
                2 * contactCapacity,
                contactCapacity,
                layers.trees,
                layers.treeFilter,
                layers.pairFilter);
        system.setCombineFriction(CombineFunction.average(true));
        system.setCombineRestitution(CombineFunction.average(false));
        system.setGravity(0, 0, 0);
        bodies = system.getBodyInterfaceNoLock();
        broadPhase = system.getBroadPhaseQuery();
        // A step claims room for every contact that it could have, but touches only what it uses.
        scratch = new TempAllocatorImplWithMallocFallback(contactCapacity * SCRATCH_BYTES_FOR_A_CONTACT + (4 << 20));
        blank = new BodyCreationSettings(
                        noShape, new RVec3(), new Quat(), EMotionType.Kinematic, ObjectLayers.MEETS_NOTHING)
                .setAllowSleeping(false)
                .setMaxLinearVelocity(JoltBody.MAX_SPEED)
                .setMaxAngularVelocity(JoltBody.MAX_SPIN);
        sentinel = newSlot(-1);

        bodies.addBody(sentinel.id, EActivation.Activate);
    }

    BodySlot slot(int index) {
        while (slots.size() <= index) {
            slots.add(newSlot(slots.size()));
        }
        return slots.get(index);
    }

    void add(BodySlot slot) {
        // The tree's nodes are limited too, and only a rebuild frees any.
        if (loose.get() > bodyCapacity / 8) {
            rebuildTrees();
        }
        bodies.addBody(slot.id, EActivation.DontActivate);
        addedThisStep++;
        loose.incrementAndGet();
    }

    /** Call it before a cast through the broad phase. Safe on many threads at once. */
    void balanceTrees() {
        if (loose.get() > MAX_LOOSE_BODIES) {
            synchronized (this) {
                if (loose.get() > MAX_LOOSE_BODIES) {
                    rebuildTrees();
                }
            }
        }
    }

    /** Takes a step, and returns false if there was no room for some contacts. */
    boolean step(float seconds, JobSystem jobs) {
        if (seconds != tunedFor) {
            tune(seconds);
        }
        int errors = system.update(seconds, 1, scratch, jobs);
        lastSeconds = seconds;
        loose.set(addedThisStep);
        addedThisStep = 0;
        return errors == EPhysicsUpdateError.None;
    }

    /** Visits the indices of the bodies whose bounds meet a box, and perhaps of some more, in no fixed order. */
    void findInBox(Vector3fc min, Vector3fc max, IntConsumer visitor) {
        try (AaBox box = new AaBox(JoltMath.vector(min), JoltMath.vector(max));
                AllHitCollideShapeBodyCollector found = new AllHitCollideShapeBodyCollector()) {
            broadPhase.collideAaBox(box, found, allTrees, allLayers);
            for (int i = 0, count = found.countHits(); i < count; i++) {
                // The id claims to own its memory, but lies in the collector's, so it must not be closed.
                visit(found.get(i), visitor);
            }
        }
    }

    /** Likewise for the bodies along a ray. */
    void findOnRay(Vector3fc origin, Vector3fc path, IntConsumer visitor) {
        try (RayCast ray = new RayCast(JoltMath.vector(origin), JoltMath.vector(path));
                AllHitRayCastBodyCollector found = new AllHitRayCastBodyCollector()) {
            broadPhase.castRay(ray, found, allTrees, allLayers);
            for (BroadPhaseCastResult hit : found.getHits()) {
                try (var id = hit.getBodyId()) {
                    visit(id, visitor);
                }
            }
        }
    }

    /** Visits the indices of the bodies that are awake. */
    void findAwake(IntConsumer visitor) {
        try (BodyIdVector ids = new BodyIdVector()) {
            system.getActiveBodies(EBodyType.RigidBody, ids);
            for (int i = 0, count = ids.size(); i < count; i++) {
                try (var id = ids.get(i)) {
                    visit(id, visitor);
                }
            }
        }
    }

    int countAwake() {
        return system.getNumActiveBodies(EBodyType.RigidBody) - 1;
    }

    /** Frees the bodies too. */
    @Override
    public void close() {
        system.close();
        BindingGaps.forgetContactListener(system);
        slots.forEach(slot -> slot.id.close());
        sentinel.id.close();
        blank.close();
        allTrees.close();
        allLayers.close();
        scratch.close();
        noShape.close();
        layers.close();
    }

    private static void visit(ConstBodyId id, IntConsumer visitor) {
        int index = id.getIndex() - 1;
        if (index >= 0) {
            visitor.accept(index);
        }
    }

    private BodySlot newSlot(int index) {
        Body body = bodies.createBody(blank);
        body.setUserData(index);
        return new BodySlot(body, body.getId());
    }

    private void rebuildTrees() {
        system.optimizeBroadPhase();
        addedThisStep = 0;
        loose.set(0);
    }

    private void tune(float seconds) {
        try (PhysicsSettings settings = new PhysicsSettings()) {
            settings.setNumVelocitySteps(options.velocityIterations());
            settings.setNumPositionSteps(options.positionIterations());
            settings.setPenetrationSlop(0.004f);
            // JoltSleepTimer does the waiting, so Jolt only looks at the one step in which it may put a body to sleep.
            settings.setTimeBeforeSleep(seconds / 2);
            settings.setPointVelocitySleepThreshold(LAST_MOVE_BEFORE_SLEEP / seconds);
            system.setPhysicsSettings(settings);
        }
        tunedFor = seconds;
    }
}
