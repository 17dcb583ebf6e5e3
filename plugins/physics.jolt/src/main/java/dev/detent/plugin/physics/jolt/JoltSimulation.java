package dev.detent.plugin.physics.jolt;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Motion;
import dev.detent.physics.QueryReport;
import dev.detent.physics.Shape;
import dev.detent.physics.Simulation;
import dev.detent.physics.StateBuffer;
import dev.detent.physics.StepReport;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * One simulation of the jolt backend. Every method goes through {@link #requireOpen}, since a native call after {@link
 * #close} would crash the JVM.
 */
final class JoltSimulation implements Simulation {
    private static final int FIRST_BODY_CAPACITY = 4096;

    private final PairRules rules = new PairRules();
    private final StaleImpulses staleImpulses = new StaleImpulses();
    private final JoltBodies bodies;
    private final JoltJoints joints;
    private final JoltTouches touches;
    private final SeamMap seams;
    private final JoltQueries queries;
    private final JoltStepper stepper;
    private boolean closed;

    JoltSimulation(JoltOptions options, int threads) {
        bodies = new JoltBodies(new JoltWorld(options, FIRST_BODY_CAPACITY, options.contacts()));
        joints = new JoltJoints(bodies);
        touches = new JoltTouches(bodies, rules);
        seams = new SeamMap(bodies);
        queries = new JoltQueries(bodies);
        stepper = new JoltStepper(options, threads, bodies, joints, touches, seams, rules, staleImpulses);
    }

    @Override
    public void setGravity(Vector3fc gravity) {
        requireOpen();
        bodies.gravity.set(gravity);
        bodies.world.system.setGravity(gravity.x(), gravity.y(), gravity.z());
        bodies.table.forEach(bodies::wake);
    }

    @Override
    public void addBody(BodyId id, BodySpec spec, Vector3fc position, Quaternionfc rotation) {
        requireOpen();
        if (id.index() >= JoltWorld.MAX_BODIES) {
            throw new IllegalStateException("jolt has room for no more than " + JoltWorld.MAX_BODIES + " bodies.");
        }
        if (id.index() >= bodies.world.bodyCapacity) {
            int capacity = Math.min(4 * Integer.highestOneBit(id.index()), JoltWorld.MAX_BODIES);
            stepper.state.resize(capacity, bodies.world.contactCapacity);
        }
        JoltBody body = bodies.add(id, spec, position, rotation);
        touches.added(body);
        stepper.count(body, 1);
        placed(body);
    }

    @Override
    public void removeBody(BodyId id) {
        JoltBody body = find(id);
        if (!body.joints.isEmpty()) {
            throw new IllegalStateException(id + " still has a joint.");
        }
        wakeTouching(body);
        touches.removed(body);
        seams.removed(body);
        staleImpulses.removed(body);
        stepper.count(body, -1);
        bodies.remove(body);
    }

    @Override
    public void setShape(BodyId id, Shape shape) {
        JoltBody body = find(id);
        JoltShapes.SharedShape acquired = bodies.shapes.acquire(body.spec.withShape(shape));
        wakeTouching(body);
        stepper.count(body, -1);
        bodies.setShape(body, shape, acquired);
        stepper.count(body, 1);
        // Jolt measures a joint's ends from the centre of mass, which may have moved.
        body.joints.forEach(joints::detach);
        body.joints.forEach(joints::attach);
        placed(body);
    }

    @Override
    public void teleport(BodyId id, Vector3fc position, Quaternionfc rotation) {
        JoltBody body = find(id);
        wakeTouching(body);
        bodies.targets.remove(body.index());
        bodies.place(body, position, rotation);
        placed(body);
    }

    @Override
    public void moveKinematic(BodyId id, Vector3fc position, Quaternionfc rotation) {
        JoltBody body = find(id, Motion.KINEMATIC);
        bodies.targets.put(
                body.index(), new JoltBodies.KinematicTarget(new Vector3f(position), new Quaternionf(rotation)));
    }

    @Override
    public void setVelocity(BodyId id, Vector3fc velocity) {
        bodies.setVelocities(find(id, Motion.DYNAMIC), velocity, null);
    }

    @Override
    public void setAngularVelocity(BodyId id, Vector3fc angularVelocity) {
        bodies.setVelocities(find(id, Motion.DYNAMIC), null, angularVelocity);
    }

    @Override
    public void applyImpulse(BodyId id, Vector3fc linear, Vector3fc angular) {
        bodies.applyImpulse(find(id, Motion.DYNAMIC), linear, angular);
    }

    @Override
    public void step(float seconds, StepReport report) {
        requireOpen();
        stepper.step(seconds, report);
    }

    @Override
    public void watchContacts(BodyId id) {
        JoltBody body = find(id);
        touches.watched.set(body.index());
        touches.changed(body);
    }

    @Override
    public void setIgnored(BodyId first, BodyId second, boolean ignored) {
        JoltBody one = find(first);
        JoltBody other = find(second);
        rules.setIgnored(one, other, ignored);
        rulesChanged(one, other);
    }

    @Override
    public void addJoint(JointId id, JointSpec spec, JointEnd first, JointEnd second) {
        requireOpen();
        jointChanged(joints.add(id, spec, first, second), 1);
    }

    @Override
    public void removeJoint(JointId id) {
        requireOpen();
        jointChanged(joints.remove(id), -1);
    }

    @Override
    public void setMotor(JointId id, float speed, float maxTorque) {
        requireOpen();
        JoltJoint joint = joints.table.get(id);
        joint.motorSpeed = speed;
        joint.motorTorque = maxTorque;
        joint.applyMotor();
        joint.forEachBody(bodies::wake);
    }

    @Override
    public void jointLoad(JointId id, Vector3f force, Vector3f torque) {
        requireOpen();
        joints.load(id, force, torque);
    }

    @Override
    public void raycast(Vector3fc origin, Vector3fc direction, float distance, int mask, QueryReport report) {
        requireOpen();
        queries.raycast(origin, direction, distance, mask, report);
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
        requireOpen();
        queries.sweep(shape, position, rotation, direction, distance, mask, report);
    }

    @Override
    public void overlap(Shape shape, Vector3fc position, Quaternionfc rotation, int mask, Consumer<BodyId> report) {
        requireOpen();
        queries.overlap(shape, position, rotation, mask, report);
    }

    @Override
    public boolean allowsConcurrentQueries() {
        return true;
    }

    @Override
    public void saveState(StateBuffer state) {
        requireOpen();
        stepper.state.save(state);
    }

    @Override
    public boolean restoreState(StateBuffer state) {
        requireOpen();
        return stepper.state.restore(state);
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        joints.table.forEach(joints::detach);
        bodies.close();
        stepper.close();
    }

    /** Call it when a body is new, or has a new pose or shape. */
    private void placed(JoltBody body) {
        touches.changed(body);
        seams.changed(body);
        stepper.placed(body);
        body.joints.forEach(joint -> joint.forEachBody(bodies::wake));
        if (body.dynamic) {
            // In the next step, it wakes what it touches.
            bodies.wake(body);
        } else {
            wakeTouching(body);
        }
    }

    /** Jolt keeps no contacts for a sleeping body, so they are looked for. */
    private void wakeTouching(JoltBody body) {
        if (body.spec.isTrigger() || !bodies.anyAsleep()) {
            return;
        }
        bodies.forEachIn(WorldBounds.of(body, 2 * JoltWorld.CONTACT_DISTANCE), body, other -> {
            if (other.dynamic
                    && !bodies.awake.get(other.index())
                    && rules.collide(other, body)
                    && bodies.tester.meets(ShapeTester.PlacedShape.of(other), body, true)) {
                bodies.wake(other);
            }
        });
    }

    private void jointChanged(JoltJoint joint, int change) {
        joint.forEachBody(bodies::wake);
        if (joint.secondBody != null && !joint.spec.hasCollision()) {
            rules.countJoint(joint.firstBody, joint.secondBody, change);
            rulesChanged(joint.firstBody, joint.secondBody);
        }
    }

    /**
     * One of the two is enough for the cache. It takes a dynamic one, which has few neighbours where a floor has many.
     */
    private void rulesChanged(JoltBody one, JoltBody other) {
        JoltBody body = one.dynamic ? one : other;
        touches.changed(body);
        if (!one.spec.isTrigger() && !other.spec.isTrigger()) {
            bodies.forgetContacts(body);
            bodies.wake(one);
            bodies.wake(other);
        }
    }

    private JoltBody find(BodyId id, Motion motion) {
        JoltBody body = find(id);
        if (body.spec.motion() != motion) {
            throw new IllegalStateException(id + " is not " + motion + ".");
        }
        return body;
    }

    private JoltBody find(BodyId id) {
        requireOpen();
        return bodies.table.get(id);
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The simulation is closed.");
        }
    }
}
