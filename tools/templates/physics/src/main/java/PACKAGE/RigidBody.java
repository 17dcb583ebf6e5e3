package {{package}};

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import dev.detent.world.Rotations;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One body. A dynamic one is a sphere; any other acts as if its mass were infinite. */
final class RigidBody {
    final BodyId id;
    final Vector3f position = new Vector3f();
    final Quaternionf rotation = new Quaternionf();
    final Vector3f velocity;
    final Vector3f spin;
    BodySpec spec;

    /** Where a body that is not dynamic will be after the next step. */
    private final Vector3f targetPosition = new Vector3f();

    private final Quaternionf targetRotation = new Quaternionf();

    RigidBody(BodyId id, BodySpec spec) {
        this.id = id;
        this.spec = spec;
        velocity = new Vector3f(spec.velocity());
        spin = new Vector3f(spec.angularVelocity());
    }

    boolean isDynamic() {
        return spec.motion() == Motion.DYNAMIC;
    }

    float radius() {
        return spec.shape().boundingRadius();
    }

    float inverseMass() {
        return isDynamic() ? 1 / spec.mass() : 0;
    }

    float inverseInertia() {
        return inverseMass() / (0.4f * radius() * radius());
    }

    /** The velocity of the point at an offset from its centre. */
    Vector3f velocityAt(Vector3fc offset) {
        return spin.cross(offset, new Vector3f()).add(velocity);
    }

    void teleport(Vector3fc to, Quaternionfc turn) {
        aimAt(position.set(to), rotation.set(turn));
    }

    void aimAt(Vector3fc to, Quaternionfc turn) {
        targetPosition.set(to);
        targetRotation.set(turn);
    }

    void applyImpulse(Vector3fc linear, Vector3fc angular) {
        velocity.fma(inverseMass(), linear);
        spin.fma(inverseInertia(), angular);
    }

    /** Applies gravity and damping, or gives a kinematic body the velocities that take it to its target. */
    void accelerate(Vector3fc gravity, float seconds) {
        if (isDynamic()) {
            velocity.fma(seconds, gravity).div(1 + spec.damping() * seconds);
            spin.div(1 + spec.angularDamping() * seconds);
        } else {
            targetPosition.sub(position, velocity).div(seconds);
            // The vector part of a small turn is half of its angle, along its axis.
            Quaternionf turn = rotation.conjugate(new Quaternionf()).premul(targetRotation);
            spin.set(turn.x, turn.y, turn.z).mul(Math.copySign(2, turn.w) / seconds);
        }
    }

    void move(float seconds) {
        if (isDynamic()) {
            position.fma(seconds, velocity);
            rotation.premul(Rotations.about(spin, spin.length() * seconds)).normalize();
        } else {
            position.set(targetPosition);
            rotation.set(targetRotation);
        }
    }
}
