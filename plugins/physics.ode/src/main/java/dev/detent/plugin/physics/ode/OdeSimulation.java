package dev.detent.plugin.physics.ode;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.QueryReport;
import dev.detent.physics.Shape;
import dev.detent.physics.Simulation;
import dev.detent.physics.StepReport;
import dev.detent.plugin.physics.ode.geometry.ConvexShape;
import java.util.function.Consumer;
import org.joml.Quaterniond;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One simulation. Nothing in it is native, so closing is letting go. */
final class OdeSimulation implements Simulation {
    private @Nullable Scene open;

    OdeSimulation(int iterations) {
        open = new Scene(iterations);
    }

    @Override
    public void setGravity(Vector3fc gravity) {
        Scene scene = scene();
        scene.scene.gravity.set(gravity);
        scene.bodies.forEach(scene.scene::wake);
    }

    @Override
    public void addBody(BodyId id, BodySpec spec, Vector3fc position, Quaternionfc rotation) {
        OdeBody body = new OdeBody(id, spec, scene().colliders.of(spec.shape()));
        scene().bodies.put(id, body);
        teleport(id, position, rotation);
    }

    @Override
    public void removeBody(BodyId id) {
        Scene scene = scene();
        OdeBody body = scene.bodies.remove(id);
        scene.scene.remove(body);

        scene.kinematicTargets.cancel(body);
        scene.solver.solverBodies.release(body);
    }

    @Override
    public void setShape(BodyId id, Shape shape) {
        Scene scene = scene();
        OdeBody body = scene.bodies.get(id);
        body.reshape(shape, scene.colliders.of(shape));
        scene.solver.solverBodies.release(body);
        scene.scene.bodyChanged(body);
    }

    @Override
    public void teleport(BodyId id, Vector3fc position, Quaternionfc rotation) {
        Scene scene = scene();
        OdeBody body = scene.bodies.get(id);
        body.setPose(new Vector3d(position), new Quaterniond(rotation));
        scene.kinematicTargets.cancel(body);
        scene.scene.bodyChanged(body);
    }

    @Override
    public void moveKinematic(BodyId id, Vector3fc position, Quaternionfc rotation) {
        scene().kinematicTargets.set(scene().bodies.get(id), position, rotation);
    }

    @Override
    public void setVelocity(BodyId id, Vector3fc velocity) {
        woken(id).velocity.set(velocity);
    }

    @Override
    public void setAngularVelocity(BodyId id, Vector3fc angularVelocity) {
        woken(id).spin.set(angularVelocity);
    }

    @Override
    public void applyImpulse(BodyId id, Vector3fc linear, Vector3fc angular) {
        woken(id).applyImpulse(linear, angular);
    }

    @Override
    public void step(float seconds, StepReport report) {
        scene().step(seconds, report);
    }

    @Override
    public void watchContacts(BodyId id) {
        scene().scene.touches.watch(scene().bodies.get(id));
    }

    @Override
    public void setIgnored(BodyId first, BodyId second, boolean ignored) {
        Scene scene = scene();
        OdeBody one = scene.bodies.get(first);
        OdeBody other = scene.bodies.get(second);
        if (ignored) {
            one.ignored.add(other);
            other.ignored.add(one);
        } else {
            one.ignored.remove(other);
            other.ignored.remove(one);
        }
        // Looking at one of the two is enough, and a floor would wake all that lies on it.
        scene.scene.bodyChanged(one.isDynamic() ? one : other);
        scene.scene.wake(other);
    }

    @Override
    public void addJoint(JointId id, JointSpec spec, JointEnd first, JointEnd second) {
        Scene scene = scene();
        OdeJoint joint = new OdeJoint(spec, scene.resolve(first), scene.resolve(second));
        scene.links.put(id, joint);
        joint.first.body().joints.add(joint);
        joint.second.body().joints.add(joint);
        scene.wakeEnds(joint);
    }

    @Override
    public void removeJoint(JointId id) {
        OdeJoint joint = scene().links.remove(id);
        joint.first.body().joints.remove(joint);
        joint.second.body().joints.remove(joint);
        scene().wakeEnds(joint);
    }

    @Override
    public void setMotor(JointId id, float speed, float maxTorque) {
        OdeJoint joint = scene().links.get(id);
        joint.motorSpeed = speed;
        joint.motorTorque = maxTorque;
        scene().wakeEnds(joint);
    }

    @Override
    public void raycast(Vector3fc origin, Vector3fc direction, float distance, int mask, QueryReport report) {
        scene().queries.raycast(new Vector3d(origin), new Vector3d(direction), distance, mask, report);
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
        ConvexShape swept = scene().colliders.convex(shape, position, rotation);
        scene().queries.sweep(swept, new Vector3d(direction), distance, mask, report);
    }

    @Override
    public void overlap(Shape shape, Vector3fc position, Quaternionfc rotation, int mask, Consumer<BodyId> report) {
        scene().queries.overlap(scene().colliders.convex(shape, position, rotation), mask, report);
    }

    @Override
    public void close() {
        open = null;
    }

    private OdeBody woken(BodyId id) {
        OdeBody body = scene().bodies.get(id);
        scene().scene.wake(body);
        return body;
    }

    private Scene scene() {
        if (open == null) {
            throw new IllegalStateException("The simulation is closed.");
        }
        return open;
    }
}
