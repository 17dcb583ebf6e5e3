package dev.detent.physics.command;

import dev.detent.physics.validation.PhysicsRange;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The forces and torques, or else the impulses, that wait for one body's next step.
 *
 * <p>Forces that are given in a pause must do nothing, but early in a frame it is not yet known whether the frame will
 * be paused. So a force stays unconfirmed until that is known, and a paused frame drops the unconfirmed ones.
 */
final class PendingForces {
    /** A force may be this many times as large as the largest impulse. */
    private static final float FORCE_FACTOR = 100;

    private final BodyState body;
    private final boolean impulses;
    private final SortedVectorSum linear = new SortedVectorSum();
    private final SortedVectorSum angular = new SortedVectorSum();

    PendingForces(BodyState body, boolean impulses) {
        this.body = body;
        this.impulses = impulses;
    }

    void addLinear(Vector3fc value) {
        linear.add(checkLinear(value));
    }

    /** The lever arm leads from the centre of mass to the point, and is overwritten. */
    void addAt(Vector3fc value, Vector3f leverArm) {
        addAngular(leverArm.cross(checkLinear(value)));
        linear.add(value);
    }

    void addAngular(Vector3fc value) {
        angular.add(check(value, angularLimit(), impulses ? "an angular impulse" : "a torque"));
    }

    boolean isEmpty() {
        return linear.count == 0 && angular.count == 0;
    }

    Vector3fc linearSum() {
        return linear.sum(linearLimit());
    }

    Vector3fc angularSum() {
        return angular.sum(angularLimit());
    }

    void confirm() {
        linear.confirmed = linear.count;
        angular.confirmed = angular.count;
    }

    void dropUnconfirmed() {
        linear.count = linear.confirmed;
        angular.count = angular.confirmed;
    }

    void clear() {
        linear.count = 0;
        angular.count = 0;
        confirm();
    }

    /** Writes nothing if none wait. */
    static void save(SaveWriter out, String name, @Nullable PendingForces pending) {
        if (pending != null && !pending.isEmpty()) {
            out.section(name, section -> {
                section.section("linear", pending.linear::save);
                section.section("angular", pending.angular::save);
            });
        }
    }

    static @Nullable PendingForces load(SaveReader in, String name, BodyState body, boolean impulses) {
        if (!in.has(name)) {
            return null;
        }
        PendingForces pending = new PendingForces(body, impulses);
        pending.linear.load(in.section(name).section("linear"));
        pending.angular.load(in.section(name).section("angular"));
        return pending;
    }

    /** The largest impulse is the one that gives the body the highest allowed velocity. */
    private float linearLimit() {
        return (impulses ? 1 : FORCE_FACTOR) * body.spec.mass() * (float) PhysicsRange.VELOCITY.max();
    }

    /** Likewise for the angular velocity, as if all the mass lay on the bounding sphere. */
    private float angularLimit() {
        float radius = body.scaledSpec.shape().boundingRadius();
        float inertia = (impulses ? 1 : FORCE_FACTOR) * body.spec.mass() * radius * radius;
        return inertia * (float) PhysicsRange.ANGULAR_VELOCITY.max();
    }

    private Vector3fc checkLinear(Vector3fc value) {
        return check(value, linearLimit(), impulses ? "an impulse" : "a force");
    }

    private Vector3fc check(Vector3fc value, float limit, String what) {
        if (!(Math.abs(value.x()) <= limit && Math.abs(value.y()) <= limit && Math.abs(value.z()) <= limit)) {
            throw new IllegalArgumentException(what + " on " + body.describe() + " must be finite and at most " + limit
                    + " along each axis, but is [" + value.x() + ", " + value.y() + ", " + value.z() + "]");
        }
        return value;
    }

    /** Float addition depends on order, so this sorts each axis first. Then the order of ticks cannot show. */
    private static final class SortedVectorSum {
        private final float[][] axes = new float[3][2];
        private final transient Vector3f result = new Vector3f();
        private transient float[] sorted = new float[2];
        int count;
        int confirmed;

        void add(Vector3fc vector) {
            for (int axis = 0; axis < 3; axis++) {
                if (count == axes[axis].length) {
                    axes[axis] = Arrays.copyOf(axes[axis], 2 * count);
                }
                axes[axis][count] = vector.get(axis);
            }
            count++;
        }

        void save(SaveWriter out) {
            float[] values = new float[3 * count];
            for (int i = 0; i < values.length; i++) {
                values[i] = axes[i % 3][i / 3];
            }
            out.floats("values", values);
            out.number("confirmed", confirmed);
        }

        /** The values need no range, since their sum is clamped. */
        void load(SaveReader in) {
            float[] values = in.finiteFloats("values", in.anyFloats("values").length / 3 * 3);
            for (int i = 0; i < values.length; i += 3) {
                add(new Vector3f(values[i], values[i + 1], values[i + 2]));
            }
            confirmed = in.integer("confirmed", 0, count);
        }

        /** The sum, clamped to a limit along each axis. It is valid until the next call. */
        Vector3fc sum(float limit) {
            if (sorted.length < count) {
                sorted = new float[axes[0].length];
            }
            for (int axis = 0; axis < 3; axis++) {
                System.arraycopy(axes[axis], 0, sorted, 0, count);
                Arrays.sort(sorted, 0, count);
                double sum = 0;
                for (int i = 0; i < count; i++) {
                    sum += sorted[i];
                }
                result.setComponent(axis, (float) Math.max(-limit, Math.min(sum, limit)));
            }
            return result;
        }
    }
}
