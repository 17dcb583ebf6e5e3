package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.CONTACT_EVENTS;
import static dev.detent.testkit.physics.Props.UPRIGHT;
import static dev.detent.testkit.physics.Props.vector;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.JointEnd;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import java.util.Locale;
import java.util.Set;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A body on a bench: what was last reported of it, and the calls that change it. */
final class Probe {
    final BodyId id;
    final BodySpec spec;
    final Vector3f position;
    final Quaternionf rotation;
    final Vector3f velocity = new Vector3f();
    final Vector3f spin = new Vector3f();

    /** Whether the last step reported it. */
    boolean awake;

    boolean watched;

    private final Bench bench;

    Probe(Bench bench, BodyId id, BodySpec spec, Vector3fc position, Quaternionfc rotation) {
        this.bench = bench;
        this.id = id;
        this.spec = spec;
        this.position = new Vector3f(position);
        this.rotation = new Quaternionf(rotation);
    }

    boolean isDynamic() {
        return spec.motion() == Motion.DYNAMIC;
    }

    Probe watch() {
        bench.use(Set.of(CONTACT_EVENTS));
        bench.simulation.watchContacts(id);
        watched = true;
        return this;
    }

    void teleport(double x, double y, double z) {
        teleport(vector(x, y, z), UPRIGHT);
    }

    void teleport(Vector3fc to, Quaternionfc turn) {
        Bench.lend(position.set(to), rotation.set(turn), (p, q) -> bench.simulation.teleport(id, p, q));
    }

    void moveTo(Vector3fc to, Quaternionfc turn) {
        Bench.lend(position.set(to), rotation.set(turn), (p, q) -> bench.simulation.moveKinematic(id, p, q));
    }

    /** Steps the bench while this kinematic body travels at a steady velocity. */
    void travel(Vector3fc speed, int steps) {
        for (int i = 0; i < steps; i++) {
            moveTo(new Vector3f(position).fma(Bench.STEP, speed), rotation);
            bench.step(1);
        }
    }

    void setVelocity(double x, double y, double z) {
        Bench.lend(vector(x, y, z), value -> bench.simulation.setVelocity(id, value));
    }

    void setSpin(double x, double y, double z) {
        Bench.lend(vector(x, y, z), value -> bench.simulation.setAngularVelocity(id, value));
    }

    void kick(Vector3fc linear, Vector3fc angular) {
        Bench.lend(linear, push -> Bench.lend(angular, twist -> bench.simulation.applyImpulse(id, push, twist)));
    }

    void reshape(Shape shape) {
        bench.use(spec.withShape(shape).needs());
        bench.simulation.setShape(id, shape);
    }

    /** The end of a joint at a frame in world space. */
    JointEnd end(Vector3fc anchor, Quaternionfc frame) {
        Quaternionf inverse = rotation.conjugate(new Quaternionf());
        return new JointEnd(id, new Vector3f(anchor).sub(position).rotate(inverse), inverse.mul(frame));
    }

    Vector3f toWorld(Vector3fc local) {
        return new Vector3f(local).rotate(rotation).add(position);
    }

    /** How far it has turned from upright about an axis, within half a turn either way. */
    double angleAbout(Vector3fc axis) {
        return 2 * Math.atan(axis.dot(rotation.x, rotation.y, rotation.z) / rotation.w);
    }

    @Override
    public String toString() {
        String shape = spec.shape().getClass().getSimpleName().replace("Shape", "");
        return (spec.motion() + " " + shape + (spec.isTrigger() ? " trigger " : " ")).toLowerCase(Locale.ROOT)
                + id.index();
    }
}
