package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.CONTACT_EVENTS;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.UPRIGHT;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;
import static dev.detent.testkit.physics.PhysicsTestWorld.STEP;
import static dev.detent.testkit.physics.PhysicsTestWorld.withTemporary;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.JointEnd;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A body in a {@link PhysicsTestWorld}: its last reported state, and the calls that change it. */
final class TestBody {
    final BodyId id;
    final BodySpec spec;
    final Vector3f position;
    final Quaternionf rotation;
    final Vector3f velocity = new Vector3f();
    final Vector3f spin = new Vector3f();

    /** Whether the last step reported it as moved. */
    boolean awake;

    boolean watched;

    private final PhysicsTestWorld world;

    TestBody(PhysicsTestWorld world, BodyId id, BodySpec spec, Vector3fc position, Quaternionfc rotation) {
        this.world = world;
        this.id = id;
        this.spec = spec;
        this.position = new Vector3f(position);
        this.rotation = new Quaternionf(rotation);
    }

    boolean isDynamic() {
        return spec.motion() == Motion.DYNAMIC;
    }

    TestBody watch() {
        world.requireDeclared(Set.of(CONTACT_EVENTS));
        world.simulation.watchContacts(id);
        watched = true;
        return this;
    }

    void teleport(double x, double y, double z) {
        teleport(vector(x, y, z), UPRIGHT);
    }

    void teleport(Vector3fc to, Quaternionfc turn) {
        withTemporary(position.set(to), rotation.set(turn), (p, q) -> world.simulation.teleport(id, p, q));
    }

    void moveKinematic(Vector3fc to, Quaternionfc turn) {
        withTemporary(position.set(to), rotation.set(turn), (p, q) -> world.simulation.moveKinematic(id, p, q));
    }

    /** Steps the world while this kinematic body moves at a constant velocity. */
    void moveSteadily(Vector3fc perSecond, int steps) {
        for (int i = 0; i < steps; i++) {
            moveKinematic(new Vector3f(position).fma(STEP, perSecond), rotation);
            world.step(1);
        }
    }

    void setVelocity(double x, double y, double z) {
        withTemporary(vector(x, y, z), value -> world.simulation.setVelocity(id, value));
    }

    void setSpin(double x, double y, double z) {
        withTemporary(vector(x, y, z), value -> world.simulation.setAngularVelocity(id, value));
    }

    void applyImpulse(Vector3fc linear, Vector3fc angular) {
        withTemporary(linear, p -> withTemporary(angular, q -> world.simulation.applyImpulse(id, p, q)));
    }

    /** Steps the world while a force and a torque act on this body. */
    void pushForTwoSeconds(Vector3fc force, Vector3fc torque) {
        for (int i = 0; i < 120; i++) {
            applyImpulse(force.mul(STEP, new Vector3f()), torque.mul(STEP, new Vector3f()));
            world.step(1);
        }
    }

    void setShape(Shape shape) {
        world.requireDeclared(spec.withShape(shape).needs());
        world.simulation.setShape(id, shape);
    }

    /** The end of a joint at a frame in world space. */
    JointEnd jointEnd(Vector3fc anchor, Quaternionfc frame) {
        Quaternionf inverse = rotation.conjugate(new Quaternionf());
        return new JointEnd(id, new Vector3f(anchor).sub(position).rotate(inverse), inverse.mul(frame));
    }

    /** The end of a joint at its origin. */
    JointEnd jointEnd() {
        return new JointEnd(id, ORIGIN, UPRIGHT);
    }

    Vector3f toWorld(Vector3fc local) {
        return new Vector3f(local).rotate(rotation).add(position);
    }

    int stateHash() {
        return Objects.hash(position, rotation, velocity, spin);
    }

    /** Its angle from upright about an axis, from -pi to pi. */
    double angleAbout(Vector3fc axis) {
        return 2 * Math.atan(axis.dot(rotation.x, rotation.y, rotation.z) / rotation.w);
    }

    @Override
    public String toString() {
        String motion = spec.motion().name().toLowerCase(Locale.ROOT);
        return motion + " " + shapeName(spec) + (spec.isTrigger() ? " trigger " : " ") + id.index();
    }

    static String shapeName(BodySpec spec) {
        return spec.shape().getClass().getSimpleName().replace("Shape", "").toLowerCase(Locale.ROOT);
    }
}
