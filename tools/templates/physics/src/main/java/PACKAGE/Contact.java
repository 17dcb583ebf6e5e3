package {{package}};

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The contact of a dynamic sphere with another body, for one step. */
final class Contact {
    /** A slower approach gives no bounce, so that bouncing ends. */
    private static final float LEAST_BOUNCING_SPEED = 1;

    private final RigidBody ball;
    private final RigidBody other;
    private final Vector3fc normal;
    private final float gap;
    private final Vector3fc ballArm;
    private final Vector3fc otherArm;
    private final float approach;

    /** The impulses applied so far. Limits apply to these totals, since a later iteration may take some back. */
    private float normalImpulse;

    private final Vector3f friction = new Vector3f();

    /** The normal points towards the ball, and the gap is negative where the two overlap. */
    Contact(RigidBody ball, RigidBody other, Vector3fc normal, float gap) {
        this.ball = ball;
        this.other = other;
        this.normal = normal;
        this.gap = gap;
        ballArm = normal.mul(-ball.radius(), new Vector3f());
        otherArm = new Vector3f(ball.position).sub(other.position).fma(-ball.radius() - gap, normal);
        approach = -relativeVelocity().dot(normal);
    }

    /** One iteration of the solver: applies the normal impulse, and then friction. */
    void solve(float seconds) {
        float restitution = (ball.spec.restitution() + other.spec.restitution()) / 2;
        float wanted = approach > LEAST_BOUNCING_SPEED ? restitution * approach : -Math.max(gap, 0) / seconds;
        float extra = Math.max(-normalImpulse, (wanted - relativeVelocity().dot(normal)) / inverseMass());
        normalImpulse += extra;
        push(normal.mul(extra, new Vector3f()));

        Vector3f slip = relativeVelocity();
        slip.fma(-slip.dot(normal), normal);
        float inverseTangentMass = inverseMass()
                + ball.inverseInertia() * ballArm.lengthSquared()
                + other.inverseInertia() * otherArm.lengthSquared();
        Vector3f totalFriction = slip.div(-inverseTangentMass).add(friction);
        float limit = normalImpulse * (ball.spec.friction() + other.spec.friction()) / 2;
        if (totalFriction.length() > limit) {
            totalFriction.normalize(limit);
        }
        push(totalFriction.sub(friction, new Vector3f()));
        friction.set(totalFriction);
    }

    /** Undoes any overlap by moving the bodies, which adds no speed. */
    void separate() {
        float overlap = Math.max(-gap, 0);
        ball.position.fma(overlap * (ball.inverseMass() / inverseMass()), normal);
        other.position.fma(-overlap * (other.inverseMass() / inverseMass()), normal);
    }

    private float inverseMass() {
        return ball.inverseMass() + other.inverseMass();
    }

    private Vector3f relativeVelocity() {
        return ball.velocityAt(ballArm).sub(other.velocityAt(otherArm));
    }

    private void push(Vector3f impulse) {
        ball.applyImpulse(impulse, ballArm.cross(impulse, new Vector3f()));
        impulse.negate();
        other.applyImpulse(impulse, otherArm.cross(impulse, new Vector3f()));
    }
}
