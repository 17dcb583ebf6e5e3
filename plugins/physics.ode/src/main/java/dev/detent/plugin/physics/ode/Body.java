package dev.detent.plugin.physics.ode;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import dev.detent.plugin.physics.ode.geometry.Collider;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A body's state. It lives here, and is lent to ODE only while the body is awake. */
final class Body {
    final BodyId id;
    final BodySpec spec;

    /** Of its origin. */
    final Vector3d position = new Vector3d();

    final Quaterniond rotation = new Quaterniond();

    /** Of its centre. A kinematic body has velocities only during a step in which it travels. */
    final Vector3d velocity = new Vector3d();

    final Vector3d spin = new Vector3d();

    /** The centre of mass in its own space; the origin unless it is dynamic. */
    final Vector3d localCentre = new Vector3d();

    final Matrix3d inertia = new Matrix3d();
    final Map<Body, Pair> pairs = new LinkedHashMap<>();
    final Set<Link> links = new LinkedHashSet<>();
    final Set<Body> ignored = new HashSet<>();
    final Stillness stillness = new Stillness();
    Collider collider;
    double radius;
    boolean watched;

    Body(BodyId id, BodySpec spec, Collider collider) {
        this.id = id;
        this.spec = spec;
        this.collider = collider;
        weigh(spec.shape());
        if (isDynamic()) {
            velocity.set(spec.velocity());
            spin.set(spec.angularVelocity());
        }
    }

    boolean isDynamic() {
        return spec.motion() == Motion.DYNAMIC;
    }

    void reshape(Shape shape, Collider next) {
        collider = next;
        weigh(shape);
        collider.place(position, rotation);
    }

    void place(Vector3dc newPosition, Quaterniondc newRotation) {
        collider.place(position.set(newPosition), rotation.set(newRotation).normalize());
    }

    Vector3d toWorld(Vector3dc local) {
        return new Vector3d(local).rotate(rotation).add(position);
    }

    Vector3d centre() {
        return toWorld(localCentre);
    }

    Vector3d velocityAt(Vector3dc point) {
        return centre().sub(point).cross(spin).add(velocity);
    }

    double inertiaAbout(Vector3dc axis) {
        Vector3d local = rotation.transformInverse(new Vector3d(axis));
        return new Vector3d(local).mul(inertia).dot(local);
    }

    void applyImpulse(Vector3fc linear, Vector3fc angular) {
        velocity.fma(1.0 / spec.mass(), linear);
        Vector3d local = rotation.transformInverse(new Vector3d(angular));
        spin.add(local.mul(new Matrix3d(inertia).invert()).rotate(rotation));
    }

    void stop() {
        velocity.zero();
        spin.zero();
    }

    /** Whether the two would collide, or one would notice the other as its trigger. */
    boolean meets(Body other) {
        boolean suited = (spec.isTrigger() || other.spec.isTrigger())
                ? visits(other) || other.visits(this)
                : isDynamic() || other.isDynamic();
        if (other == this || !suited || !spec.meets(other.spec) || ignored.contains(other)) {
            return false;
        }
        for (Link link : links.size() < other.links.size() ? links : other.links) {
            if (link.joins(this, other) && !link.spec.hasCollision()) {
                return false;
            }
        }
        return true;
    }

    /** Visits the dynamic bodies that it leans on, bears or is joined to. */
    void forEachNeighbour(Consumer<Body> action) {
        pairs.forEach((other, pair) -> {
            if (other.isDynamic() && pair.isSolid()) {
                action.accept(other);
            }
        });
        for (Link link : links) {
            Body other = link.otherThan(this);
            if (other.isDynamic()) {
                action.accept(other);
            }
        }
    }

    private boolean visits(Body trigger) {
        return trigger.spec.isTrigger() && !spec.isTrigger() && spec.motion() != Motion.STATIC;
    }

    private void weigh(Shape shape) {
        radius = shape.boundingRadius();
        if (isDynamic()) {
            localCentre.set(shape.centerOfMass(new Vector3f()));
            inertia.set(Inertia.of(shape, spec.mass()));
        }
    }
}
