package dev.detent.plugin.physics.physx;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.HandleTable;
import dev.detent.physics.HeightField;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Motion;
import dev.detent.physics.QueryReport;
import dev.detent.physics.Shape;
import dev.detent.physics.Simulation;
import dev.detent.physics.StepReport;
import dev.detent.plugin.physics.physx.body.BodyPair;
import dev.detent.plugin.physics.physx.body.CollisionFilters;
import dev.detent.plugin.physics.physx.body.MeshCooking;
import dev.detent.plugin.physics.physx.body.NativeArguments;
import dev.detent.plugin.physics.physx.body.NativeMemory;
import dev.detent.plugin.physics.physx.body.PhysxBody;
import dev.detent.plugin.physics.physx.body.PhysxBodyFactory;
import dev.detent.plugin.physics.physx.body.PhysxJoints;
import dev.detent.plugin.physics.physx.body.PhysxJoints.PhysxJoint;
import dev.detent.plugin.physics.physx.body.PhysxOptions;
import dev.detent.plugin.physics.physx.seam.ContactModifier;
import dev.detent.plugin.physics.physx.seam.SceneryLookup;
import dev.detent.plugin.physics.physx.seam.SeamFinder;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import physx.PxTopLevelFunctions;
import physx.common.PxDefaultCpuDispatcher;
import physx.common.PxTolerancesScale;
import physx.common.PxVec3;
import physx.extensions.PxRigidBodyExt;
import physx.physics.PxRigidDynamic;
import physx.physics.PxScene;

/**
 * One simulation of the physx backend, on one PhysX scene. Every method goes through {@link #requireOpen}, since a
 * native call after {@link #close} would crash the JVM.
 */
final class PhysxSimulation implements Simulation {
    private final HandleTable<PhysxBody> bodies = new HandleTable<>();
    private final NativeArguments arguments = new NativeArguments();
    private final CollisionFilters filters = new CollisionFilters(bodies);
    private final ScaledGravity scaledGravity = new ScaledGravity(arguments);
    private final Vector3d sum = new Vector3d();
    private final Vector3f change = new Vector3f();
    private final Quaternionf turn = new Quaternionf();
    private final Quaternionf target = new Quaternionf();
    private final ActiveBodyReader activeBodies;
    private final MeshCooking cooking;
    private final PhysxBodyFactory bodyFactory;
    private final PhysxJoints joints;
    private final SceneryLookup sceneryLookup;
    private final SeamFinder seamFinder;
    private final SleepingBodyWaker waker;
    private final ContactModifier modifier;
    private final PhysxTouches touches;
    private final TouchEventCallback callback;
    private final PxTolerancesScale tolerances;

    /** Not a thread-local, which a thread of a shared pool would keep after the simulation has closed. */
    private final Map<Thread, PhysxQueries> queriesByThread = new ConcurrentHashMap<>();

    private final PxDefaultCpuDispatcher dispatcher;
    private final PxScene scene;
    private long steps;
    private boolean closed;

    /** Whether PhysX's query trees have every change, so that a query only reads them. */
    private volatile boolean treesCurrent;

    PhysxSimulation(PhysxFoundation foundation, PhysxOptions options, int threads) {
        activeBodies = new ActiveBodyReader(foundation, bodies, arguments);
        cooking = new MeshCooking(foundation.tolerances);
        bodyFactory = new PhysxBodyFactory(foundation.physics, options, arguments, cooking, filters);
        joints = new PhysxJoints(foundation.physics, options, bodies);
        sceneryLookup = new SceneryLookup(bodies, cooking);
        seamFinder = new SeamFinder(bodies, sceneryLookup, filters);
        waker = new SleepingBodyWaker(bodies, cooking, sceneryLookup, joints);
        modifier = new ContactModifier(bodies, filters, sceneryLookup, joints);
        touches = new PhysxTouches(cooking);
        callback = new TouchEventCallback(bodies, touches);
        // With no threads, the dispatcher runs every task on the thread that steps.
        dispatcher = PxTopLevelFunctions.DefaultCpuDispatcherCreate(threads);
        scene = foundation.createScene(options, dispatcher, callback, modifier);
        tolerances = foundation.tolerances;
    }

    @Override
    public void setGravity(Vector3fc gravity) {
        beginChange();
        scene.setGravity(arguments.vector(gravity));
        scaledGravity.setGravity(gravity);
        bodies.forEach(PhysxBody::wake);
    }

    @Override
    public void addBody(BodyId id, BodySpec spec, Vector3fc position, Quaternionfc rotation) {
        beginChange();
        PhysxBody body = bodyFactory.create(id, spec.withShape(simulated(spec.shape())), position, rotation);
        try {
            bodies.put(id, body);
        } catch (RuntimeException e) {
            bodyFactory.free(body);
            throw e;
        }
        body.addedAtStep = steps;
        scaledGravity.add(body);
        scene.addActor(body.actor);
        modifier.bodyChanged(body);
        bodyChanged(body);
    }

    @Override
    public void removeBody(BodyId id) {
        PhysxBody body = find(id);
        if (body.actor.getNbConstraints() > 0) {
            throw new IllegalStateException(id + " still has a joint, or ignores another body.");
        }
        bodies.remove(id);
        // PhysX itself would also wake sleepers that have only been within the body's bounds.
        touches.wakePartnersOf(body);
        touches.ledger.removeBody(body);
        sceneryLookup.removed(body);
        seamFinder.removed(body);
        activeBodies.bodyRemoved();
        scaledGravity.remove(body);
        scene.removeActor(body.actor, false);
        bodyFactory.free(body);
    }

    @Override
    public void setShape(BodyId id, Shape shape) {
        PhysxBody body = find(id);
        sceneryLookup.changed(body);
        bodyFactory.reshape(body, simulated(shape));
        modifier.bodyChanged(body);
        touches.wakePartnersOf(body);
        touches.reset(body);
        bodyChanged(body);
    }

    @Override
    public void teleport(BodyId id, Vector3fc position, Quaternionfc rotation) {
        PhysxBody body = find(id);
        joints.beforeTeleport(body);
        if (!body.isDynamic()) {
            touches.wakePartnersOf(body);
        }
        // PhysX would wake every sleeper within the old bounds, but wakes none if the body is removed and added again.
        boolean reinsert =
                body.isScenery() && body.actor.getNbConstraints() == 0 && body.spec.motion() == Motion.STATIC;
        if (reinsert) {
            scene.removeActor(body.actor, false);
            touches.reset(body);
        }
        body.actor.setGlobalPose(arguments.pose(position, rotation));
        bodyFactory.teleported(body);
        if (reinsert) {
            scene.addActor(body.actor);
        }
        bodyChanged(body);
    }

    @Override
    public void moveKinematic(BodyId id, Vector3fc position, Quaternionfc rotation) {
        PhysxBody body = find(id);
        PxRigidDynamic actor = body.as(Motion.KINEMATIC);
        // A hinge with wide limits would take a change of the quaternion's sign for a whole turn.
        boolean flipped = !body.joints.isEmpty()
                && NativeMemory.read(actor.getGlobalPose().getQ(), turn).dot(target.set(rotation)) < 0;
        actor.setKinematicTarget(arguments.pose(position, flipped ? target.mul(-1) : rotation));
        sceneryLookup.kinematicTargetSet(body);
    }

    @Override
    public void setVelocity(BodyId id, Vector3fc velocity) {
        find(id).as(Motion.DYNAMIC).setLinearVelocity(arguments.vector(velocity));
    }

    @Override
    public void setAngularVelocity(BodyId id, Vector3fc angularVelocity) {
        find(id).as(Motion.DYNAMIC).setAngularVelocity(arguments.vector(angularVelocity));
    }

    @Override
    public void applyImpulse(BodyId id, Vector3fc linear, Vector3fc angular) {
        // PhysX's own impulses wait for the next step, and would outlive a velocity that is set in between.
        PxRigidDynamic actor = find(id).as(Motion.DYNAMIC);
        PxRigidBodyExt.computeVelocityDeltaFromImpulse(
                actor,
                arguments.vector(linear),
                arguments.secondVector(angular),
                arguments.linearResult,
                arguments.angularResult);
        actor.setLinearVelocity(arguments.vector(
                clampedSum(actor.getLinearVelocity(), arguments.linearResult, PhysxBodyFactory.MAX_SPEED)));
        actor.setAngularVelocity(arguments.vector(
                clampedSum(actor.getAngularVelocity(), arguments.angularResult, PhysxBodyFactory.MAX_SPIN)));
        actor.wakeUp();
    }

    @Override
    public void step(float seconds, StepReport report) {
        beginChange();
        sceneryLookup.beforeStep(scene);
        seamFinder.beforeStep();
        waker.wakeTouchedBodies(scene);
        joints.beforeStep(seconds);
        scaledGravity.beforeStep();
        if (!scene.simulate(seconds) || !scene.fetchResults(true)) {
            throw new IllegalStateException("PhysX could not take a step of " + seconds + " s.");
        }
        steps++;
        sceneryLookup.afterStep();
        joints.afterStep();
        modifier.throwAnyFailure();
        touches.report(report);
        activeBodies.report(scene, report);
    }

    @Override
    public void watchContacts(BodyId id) {
        touches.ledger.watch(find(id));
    }

    @Override
    public void setIgnored(BodyId first, BodyId second, boolean ignored) {
        BodyPair pair = BodyPair.of(find(first), find(second));
        if (pair.canCollide()) {
            joints.setIgnored(pair, ignored);
            refilterPair(pair.low(), pair.high());
        } else {
            touches.setIgnored(pair, ignored);
        }
    }

    @Override
    public void addJoint(JointId id, JointSpec spec, JointEnd first, JointEnd second) {
        beginChange();
        jointChanged(joints.add(id, spec, first, second));
    }

    @Override
    public void removeJoint(JointId id) {
        beginChange();
        jointChanged(joints.remove(id));
    }

    @Override
    public void setMotor(JointId id, float speed, float maxTorque) {
        beginChange();
        joints.setMotor(id, speed, maxTorque);
    }

    @Override
    public void jointLoad(JointId id, Vector3f force, Vector3f torque) {
        requireOpen();
        joints.load(id, force, torque);
    }

    @Override
    public void raycast(Vector3fc origin, Vector3fc direction, float distance, int mask, QueryReport report) {
        queries().raycast(origin, direction, distance, mask, report);
    }

    @Override
    public void sweep(
            Shape shape,
            Vector3fc position,
            Quaternionfc rotation,
            Vector3fc direction,
            float distance,
            int mask,
            QueryReport report) {
        queries().sweep(shape, position, rotation, direction, distance, mask, report);
    }

    @Override
    public void overlap(Shape shape, Vector3fc position, Quaternionfc rotation, int mask, Consumer<BodyId> report) {
        queries().overlap(shape, position, rotation, mask, report);
    }

    @Override
    public boolean allowsConcurrentQueries() {
        return true;
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        joints.close();
        scene.release();
        bodies.forEach(bodyFactory::free);
        dispatcher.destroy();
        callback.destroy();
        touches.close();
        modifier.close();
        sceneryLookup.close();
        queriesByThread.values().forEach(PhysxQueries::close);
        queriesByThread.clear();
        bodyFactory.close();
        cooking.close();
        filters.close();
        arguments.close();
    }

    /** PhysX's own height fields round their heights to 16 bits, and would need their own seam correction. */
    private static Shape simulated(Shape shape) {
        return shape instanceof HeightField field ? field.toMesh() : shape;
    }

    private void jointChanged(PhysxJoint joint) {
        joint.wakeBodies();
        if (joint.preventsCollision()) {
            refilterPair(joint.first(), joint.second());
        }
    }

    /** Has PhysX filter a pair again. It resets the dynamic body, which has few neighbours where a floor has many. */
    private void refilterPair(PhysxBody one, PhysxBody other) {
        one.wake();
        other.wake();
        if (one.addedAtStep < steps && other.addedAtStep < steps) {
            // PhysX decides how to treat a pair only when it first finds it.
            PhysxBody body = one.isDynamic() ? one : other;
            scene.resetFiltering(body.actor);
            touches.reset(body);
            bodyChanged(body);
        }
    }

    /** Call it when a body is new, or has a new pose or shape. A woken dynamic body wakes its own neighbours. */
    private void bodyChanged(PhysxBody body) {
        if (body.isDynamic()) {
            body.wake();
        } else if (!body.spec.isTrigger()) {
            sceneryLookup.changed(body);
            seamFinder.placed(body);
            waker.sceneryChanged(body);
        }
    }

    /** The limit is needed because a modest impulse can give a thin body a spin whose square overflows a float. */
    private Vector3fc clampedSum(PxVec3 first, PxVec3 second, float limit) {
        sum.set(NativeMemory.read(first, change)).add(NativeMemory.read(second, change));
        return change.set(sum.lengthSquared() > limit * limit ? sum.normalize(limit) : sum);
    }

    /** The calling thread's queries. */
    private PhysxQueries queries() {
        requireOpen();
        if (!treesCurrent) {
            updateTrees();
        }
        PhysxQueries own = queriesByThread.get(Thread.currentThread());
        if (own == null) {
            own = new PhysxQueries(scene, bodies, cooking, tolerances);
            queriesByThread.put(Thread.currentThread(), own);
        }
        return own;
    }

    /** The first query after a change does this, and those that start meanwhile wait for it. */
    private synchronized void updateTrees() {
        if (!treesCurrent) {
            bodyFactory.enableQueries(bodies);
            scene.flushQueryUpdates();
            treesCurrent = true;
        }
    }

    private void beginChange() {
        requireOpen();
        if (treesCurrent) {
            treesCurrent = false;
        }
    }

    private PhysxBody find(BodyId id) {
        beginChange();
        return bodies.get(id);
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The simulation is closed.");
        }
    }
}
