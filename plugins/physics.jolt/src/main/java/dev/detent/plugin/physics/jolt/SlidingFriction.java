package dev.detent.plugin.physics.jolt;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a body that slides over level geometry on its course. Jolt weighs each point's friction by two fixed
 * directions, which would steer a turned crate off by up to 6 degrees. So where that is plainly wrong, the friction of
 * a step is turned against the sliding.
 */
final class SlidingFriction {
    /** In metres a second. A slower body stops before it strays. */
    private static final float LEAST_SPEED = 0.3f;

    private static final float PARALLEL = 0.9999f;

    private final JoltBodies bodies;
    private final PairRules rules;

    private final Vector3f free = new Vector3f();
    private final Vector3f change = new Vector3f();

    SlidingFriction(JoltBodies bodies, PairRules rules) {
        this.bodies = bodies;
        this.rules = rules;
    }

    void afterStep(float seconds) {

        for (int index = bodies.awake.nextSetBit(0); index >= 0; index = bodies.awake.nextSetBit(index + 1)) {
            JoltBody body = bodies.at(index);
            if (body.velocity.lengthSquared() > LEAST_SPEED * LEAST_SPEED && slidesWithoutTumbling(body, seconds)) {
                steer(body);
            }
        }
    }

    /** Also finds the velocity that it would have without contacts, and what they have changed. */
    private boolean slidesWithoutTumbling(JoltBody body, float seconds) {
        BodySpec spec = body.spec;
        free.set(body.earlierVelocity)
                .fma(spec.gravityScale() * seconds, bodies.gravity)
                .mul(Math.max(0, 1 - spec.damping() * seconds));
        float speed = body.velocity.length();
        return body.velocity.sub(free, change).dot(body.velocity) < -1e-3f * speed
                && !(spec.shape() instanceof Shape.Sphere)
                && body.joints.isEmpty()
                && spec.locks().isEmpty()
                && body.spin.length() * spec.shape().boundingRadius() < speed / 2;
    }

    private void steer(JoltBody body) {
        Vector3fc normal = normalOfOnlySurface(body);
        if (normal == null) {
            return;
        }
        Vector3f slip = new Vector3f(free).fma(-free.dot(normal), normal);
        Vector3f friction = new Vector3f(change).fma(-change.dot(normal), normal);
        // A larger change of course has some other cause, such as a wall that the body has bounced off.
        if (friction.length() < slip.length() && friction.dot(slip) < -0.9f * friction.length() * slip.length()) {
            body.velocity.sub(friction).fma(-friction.length() / slip.length(), slip);
            body.slot.body().setLinearVelocity(JoltMath.vector(body.velocity));
        }
    }

    /** Null unless all that is near the body is static, and touches it in one plane. */
    private @Nullable Vector3fc normalOfOnlySurface(JoltBody body) {
        BitSet near = new BitSet();
        WorldBounds bounds = WorldBounds.of(body, JoltWorld.CONTACT_DISTANCE);
        bodies.forEachIn(bounds, body, other -> {
            if (rules.collide(body, other) && bounds.overlaps(WorldBounds.of(other, 0))) {
                near.set(other.index());
            }
        });
        if (near.stream().anyMatch(index -> bodies.at(index).spec.motion() != Motion.STATIC)) {
            return null;
        }
        List<ShapeTester.SurfaceHit> contacts = new ArrayList<>();
        bodies.forEach(near, other -> bodies.tester.addContacts(ShapeTester.PlacedShape.of(body), other, contacts));
        ShapeTester.SurfaceHit deepest = contacts.stream()
                .min(Comparator.comparingDouble(ShapeTester.SurfaceHit::distance))
                .orElse(null);
        if (deepest == null) {
            return null;
        }
        // A contact of another direction may be at a seam, which lies in the same plane.
        boolean onePlane = contacts.stream()
                .allMatch(other -> other.normal().dot(deepest.normal()) > PARALLEL
                        || other.point().sub(deepest.point(), new Vector3f()).dot(deepest.normal()) < 0.003f);
        return onePlane ? deepest.normal() : null;
    }
}
