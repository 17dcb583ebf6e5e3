package {{package}};

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.HandleTable;
import dev.detent.physics.Shape;
import dev.detent.physics.Simulation;
import dev.detent.physics.StepReport;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Steps bodies with a sequential impulse solver. It tests every pair, which is fine for some hundreds of bodies. */
final class SphereSimulation implements Simulation {
    private static final int ITERATIONS = 8;

    private final HandleTable<RigidBody> bodies = new HandleTable<>();
    private final Vector3f gravity = new Vector3f();
    private boolean closed;

    @Override
    public void setGravity(Vector3fc newGravity) {
        requireOpen();
        gravity.set(newGravity);
    }

    @Override
    public void addBody(BodyId id, BodySpec spec, Vector3fc position, Quaternionfc rotation) {
        requireOpen();
        RigidBody body = new RigidBody(id, spec);
        body.teleport(position, rotation);
        bodies.put(id, body);
    }

    @Override
    public void removeBody(BodyId id) {
        requireOpen();
        bodies.remove(id);
    }

    @Override
    public void setShape(BodyId id, Shape shape) {
        RigidBody body = body(id);
        body.spec = body.spec.withShape(shape);
    }

    @Override
    public void teleport(BodyId id, Vector3fc position, Quaternionfc rotation) {
        body(id).teleport(position, rotation);
    }

    @Override
    public void moveKinematic(BodyId id, Vector3fc position, Quaternionfc rotation) {
        body(id).aimAt(position, rotation);
    }

    @Override
    public void setVelocity(BodyId id, Vector3fc velocity) {
        body(id).velocity.set(velocity);
    }

    @Override
    public void setAngularVelocity(BodyId id, Vector3fc angularVelocity) {
        body(id).spin.set(angularVelocity);
    }

    @Override
    public void applyImpulse(BodyId id, Vector3fc linear, Vector3fc angular) {
        body(id).applyImpulse(linear, angular);
    }

    @Override
    public void step(float seconds, StepReport report) {
        requireOpen();
        // The table's order depends only on the calls, which makes the result repeatable.
        List<RigidBody> all = new ArrayList<>();
        bodies.forEach(all::add);

        all.forEach(body -> body.accelerate(gravity, seconds));
        List<Contact> contacts = Collisions.among(all);
        for (int i = 0; i < ITERATIONS; i++) {
            contacts.forEach(contact -> contact.solve(seconds));
        }
        contacts.forEach(Contact::separate);
        for (RigidBody body : all) {
            body.move(seconds);
            if (body.isDynamic()) {
                report.moved(body.id, body.position, body.rotation, body.velocity, body.spin);
            }
        }
    }

    @Override
    public void close() {
        closed = true;
    }

    private RigidBody body(BodyId id) {
        requireOpen();
        return bodies.get(id);
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The simulation is closed.");
        }
    }
}
