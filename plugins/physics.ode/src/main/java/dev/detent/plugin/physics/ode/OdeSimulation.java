package dev.detent.plugin.physics.ode;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.HandleTable;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Motion;
import dev.detent.physics.QueryReport;
import dev.detent.physics.Shape;
import dev.detent.physics.Simulation;
import dev.detent.physics.StateBuffer;
import dev.detent.physics.StepReport;
import dev.detent.plugin.physics.ode.OdeJoint.AnchorFrame;
import dev.detent.plugin.physics.ode.geometry.ColliderFactory;
import dev.detent.plugin.physics.ode.geometry.ConvexShape;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One simulation of the ode backend. {@link #step} shows the stages of a step. */
final class OdeSimulation implements Simulation {
    private final HandleTable<OdeBody> bodies = new HandleTable<>();
    private final HandleTable<OdeJoint> joints = new HandleTable<>();
    private final ColliderFactory colliders = new ColliderFactory();
    private final OdeScene scene = new OdeScene();
    private final ContactPairFinder pairFinder = new ContactPairFinder(scene);
    private final KinematicTargets kinematicTargets = new KinematicTargets(scene);
    private final TunnellingGuard tunnellingGuard = new TunnellingGuard(scene);
    private final OdeSolver solver;
    private final OdeState savedState;

    /** The second body of every joint to the world. It is not in the broad phase, so nothing collides with it. */
    private final OdeBody world;

    private boolean closed;

    OdeSimulation(int iterations) {
        solver = new OdeSolver(scene, iterations);
        savedState = new OdeState(bodies, joints, scene, kinematicTargets, solver);
        BodySpec spec = BodySpec.of(new Shape.Sphere(1)).withMotion(Motion.STATIC);
        world = new OdeBody(new BodyId(-1, 0), spec, colliders.of(spec.shape()));
    }

    @Override
    public void setGravity(Vector3fc gravity) {
        requireOpen();
        scene.gravity.set(gravity);
        bodies.forEach(scene::wake);
    }

    @Override
    public void addBody(BodyId id, BodySpec spec, Vector3fc position, Quaternionfc rotation) {
        requireOpen();
        bodies.put(id, new OdeBody(id, spec, colliders.of(spec.shape())));
        teleport(id, position, rotation);
    }

    @Override
    public void removeBody(BodyId id) {
        OdeBody body = find(id);
        bodies.remove(id);
        scene.remove(body);
        kinematicTargets.cancel(body);
        solver.release(body);
    }

    @Override
    public void setShape(BodyId id, Shape shape) {
        OdeBody body = find(id);
        body.reshape(shape, colliders.of(shape));
        solver.release(body);
        scene.bodyChanged(body);
    }

    @Override
    public void teleport(BodyId id, Vector3fc position, Quaternionfc rotation) {
        OdeBody body = find(id);
        body.setPose(new Vector3d(position), new Quaterniond(rotation));
        kinematicTargets.cancel(body);
        scene.bodyChanged(body);
    }

    @Override
    public void moveKinematic(BodyId id, Vector3fc position, Quaternionfc rotation) {
        kinematicTargets.set(find(id), position, rotation);
    }

    @Override
    public void setVelocity(BodyId id, Vector3fc velocity) {
        OdeBody body = findAndWake(id);
        body.velocity.set(velocity);
        LockConstraints.stop(body);
    }

    @Override
    public void setAngularVelocity(BodyId id, Vector3fc angularVelocity) {
        OdeBody body = findAndWake(id);
        body.spin.set(angularVelocity);
        LockConstraints.stop(body);
    }

    @Override
    public void applyImpulse(BodyId id, Vector3fc linear, Vector3fc angular) {
        findAndWake(id).applyImpulse(linear, angular);
    }

    @Override
    public void step(float seconds, StepReport report) {
        requireOpen();
        kinematicTargets.setVelocities(seconds);
        List<ContactPair> contacts = pairFinder.find(seconds);
        List<OdeJoint> awakeJoints = scene.awakeJoints();
        solver.solve(contacts, awakeJoints, seconds);
        List<JointProjection> projections = awakeJoints.stream()
                .filter(JointProjection::appliesTo)
                .map(joint -> new JointProjection(joint, scene, tunnellingGuard))
                .toList();
        moveAwakeBodies(seconds);
        kinematicTargets.moveToTargets();
        projections.forEach(projection -> projection.apply(seconds));
        kinematicTargets.stopAndClear();
        scene.touches.takeChanged().forEach(pair -> pair.report(pair.touching, report));
        reportMoves(report);
        scene.updateSleep(seconds, solver::release);
    }

    @Override
    public void watchContacts(BodyId id) {
        scene.touches.watch(find(id));
    }

    @Override
    public void setIgnored(BodyId first, BodyId second, boolean ignored) {
        OdeBody one = find(first);
        OdeBody other = find(second);
        if (ignored) {
            one.ignored.add(other);
            other.ignored.add(one);
        } else {
            one.ignored.remove(other);
            other.ignored.remove(one);
        }
        // One of the two is enough. It is the dynamic one, because a changed floor would wake all that lies on it.
        scene.bodyChanged(one.isDynamic() ? one : other);
        scene.wake(other);
    }

    @Override
    public void addJoint(JointId id, JointSpec spec, JointEnd first, JointEnd second) {
        requireOpen();
        OdeJoint joint = new OdeJoint(id, spec, resolve(first), resolve(second));
        joints.put(id, joint);
        joint.first.body().joints.add(joint);
        joint.second.body().joints.add(joint);
        wakeBodiesOf(joint);
    }

    @Override
    public void removeJoint(JointId id) {
        requireOpen();
        OdeJoint joint = joints.remove(id);
        joint.first.body().joints.remove(joint);
        joint.second.body().joints.remove(joint);
        wakeBodiesOf(joint);
    }

    @Override
    public void setMotor(JointId id, float speed, float maxTorque) {
        requireOpen();
        OdeJoint joint = joints.get(id);
        joint.motorSpeed = speed;
        joint.motorTorque = maxTorque;
        wakeBodiesOf(joint);
    }

    @Override
    public void jointLoad(JointId id, Vector3f force, Vector3f torque) {
        requireOpen();
        OdeJoint joint = joints.get(id);
        force.set(joint.force);
        torque.set(joint.torque);
    }

    @Override
    public void raycast(Vector3fc origin, Vector3fc direction, float distance, int mask, QueryReport report) {
        requireOpen();
        scene.broadPhase.raycast(new Vector3d(origin), new Vector3d(direction), distance, mask, report);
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
        ConvexShape swept = colliders.convex(shape, position, rotation);
        scene.broadPhase.sweep(swept, new Vector3d(direction), distance, mask, report);
    }

    @Override
    public void overlap(Shape shape, Vector3fc position, Quaternionfc rotation, int mask, Consumer<BodyId> report) {
        requireOpen();
        scene.broadPhase.overlap(colliders.convex(shape, position, rotation), mask, report);
    }

    /** A query only reads the scene. */
    @Override
    public boolean allowsConcurrentQueries() {
        return true;
    }

    @Override
    public void saveState(StateBuffer state) {
        requireOpen();
        savedState.save(state);
    }

    @Override
    public boolean restoreState(StateBuffer state) {
        requireOpen();
        return savedState.restore(state);
    }

    /** Nothing here is native, so there is nothing to free. */
    @Override
    public void close() {
        closed = true;
    }

    private void moveAwakeBodies(double seconds) {
        Vector3d position = new Vector3d();
        Quaterniond rotation = new Quaterniond();
        for (OdeBody body : scene.awake) {
            solver.readResult(body, seconds, position, rotation);
            if (body.hasLocks()) {
                LockConstraints.move(body, seconds, position, rotation);
            }
            if (body.spec.hasContinuousCollision() && !body.spec.isTrigger()) {
                tunnellingGuard.stopAtScenery(body, position);
            }
            if (body.spin.length() * seconds > OdeSolver.FAST_TURN) {
                tunnellingGuard.keepCentreOut(body, position, rotation);
                LockConstraints.stop(body);
            }
            body.setPose(position, rotation);
            scene.broadPhase.update(body);
        }
    }

    private void reportMoves(StepReport report) {
        Vector3f position = new Vector3f();
        Quaternionf rotation = new Quaternionf();
        Vector3f velocity = new Vector3f();
        Vector3f spin = new Vector3f();
        for (OdeBody body : scene.awake) {
            report.moved(
                    body.id,
                    position.set(body.position),
                    rotation.set(body.rotation),
                    velocity.set(body.velocity),
                    spin.set(body.spin));
        }
    }

    private AnchorFrame resolve(JointEnd end) {
        BodyId id = end.body();
        OdeBody body = id == null ? world : find(id);
        return new AnchorFrame(body, new Vector3d(end.position()), new Quaterniond(end.rotation()).normalize());
    }

    private void wakeBodiesOf(OdeJoint joint) {
        scene.wake(joint.first.body());
        scene.wake(joint.second.body());
    }

    private OdeBody findAndWake(BodyId id) {
        OdeBody body = find(id);
        scene.wake(body);
        return body;
    }

    private OdeBody find(BodyId id) {
        requireOpen();
        return bodies.get(id);
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The simulation is closed.");
        }
    }
}
