package dev.detent.physics.step;

import dev.detent.physics.HandleTable;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import dev.detent.physics.step.TouchTracker.TouchSource;
import dev.detent.physics.step.TouchTracker.TrackedTouch;
import dev.detent.physics.sweep.MovingShape;
import dev.detent.physics.sweep.StaticBoxTree;
import dev.detent.physics.sweep.StaticBoxTree.NumberedBox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fast bodies that pass through a trigger during a step. A backend tests only the poses between steps, so it
 * misses a body that crosses a thin trigger within one.
 *
 * <p>It works from the poses that the step reported. The backend's sweeps would not do: they cannot rotate the shape,
 * they assume that the other body stands still, and a backend need not have them.
 *
 * <p>A touch that it begins lasts through the next step. By then the backend has reported the overlap if it lasted, so
 * listeners get one {@code contactBegan} either way.
 */
final class TriggerSweep {
    /** A body that moves less than this fraction of its inner radius in a step can at most graze a trigger unseen. */
    private static final double SLOW = 0.5;

    private final HandleTable<SimulatedBody> bodies;
    private final BodyMotionTable motion;
    private final TouchTracker touches;
    private final SimulatedLinks links;

    private final BitSet triggers = new BitSet();

    /** The bodies that a trigger can notice: those that are solid and not static. */
    private final BitSet visitors = new BitSet();

    /** By body index, and made when first needed. */
    private @Nullable MovingShape[] shapes = new MovingShape[0];

    /** For each shape above, the radius about its origin that contains it throughout a step. */
    private float[] radii = {};

    /** The touches that the last step began. */
    private final List<TrackedTouch> begunInLastStep = new ArrayList<>();

    private final transient BodyPose from = new BodyPose();
    private final transient BodyPose to = new BodyPose();
    private final transient Matrix4f transform = new Matrix4f();

    TriggerSweep(StepState state) {
        bodies = state.bodies;
        motion = state.motion;
        touches = state.touches;
        links = state.links;
    }

    void add(SimulatedBody body) {
        if (body.spec.isTrigger()) {
            triggers.set(body.id.index());
        } else if (body.spec.motion() != Motion.STATIC) {
            visitors.set(body.id.index());
        }
    }

    void remove(SimulatedBody body) {
        triggers.clear(body.id.index());
        visitors.clear(body.id.index());
        forgetShape(body);
    }

    /** Takes over a touch from a save, if it is one of its own. */
    void noteLoaded(TrackedTouch touch) {
        if (touch.has(TouchSource.TRIGGER_SWEEP)) {
            begunInLastStep.add(touch);
        }
    }

    void forgetShape(SimulatedBody body) {
        if (body.id.index() < shapes.length) {
            shapes[body.id.index()] = null;
        }
    }

    /** Checks the step that has just been reported. */
    void afterStep(double seconds) {
        if (triggers.isEmpty() && begunInLastStep.isEmpty()) {
            return;
        }
        begunInLastStep.forEach(touch -> touches.end(touch.first, touch.second, TouchSource.TRIGGER_SWEEP));
        begunInLastStep.clear();
        List<NumberedBox> fastVisitors = new ArrayList<>();
        List<NumberedBox> fastTriggers = new ArrayList<>();
        BitSet moved = motion.movedInFrame;
        for (int index = moved.nextSetBit(0); index >= 0; index = moved.nextSetBit(index + 1)) {
            if (motion.movedInLatestStep(index) && isFast(index)) {
                Vector3f min = new Vector3f();
                Vector3f max = new Vector3f();
                sweptBounds(index, min, max);
                (triggers.get(index) ? fastTriggers : fastVisitors).add(new NumberedBox(index, min, max));
            }
        }
        sweep(fastVisitors, triggers, seconds);
        sweep(fastTriggers, visitors, seconds);
    }

    private boolean isFast(int index) {
        MovingShape shape = shape(index);
        motion.posesAcrossStep(index, from, to);
        // For small turns, the angle is twice the distance between the two quaternions.
        float sign = Math.copySign(1, from.rotation.dot(to.rotation));
        float turn =
                2 * (float) Math.sqrt(to.rotation.mul(-sign).add(from.rotation).lengthSquared());
        return from.position.distance(to.position) + turn * shape.rotationRadius() > SLOW * shape.innerRadius();
    }

    private void sweep(List<NumberedBox> fast, BitSet others, double seconds) {
        if (fast.isEmpty()) {
            return;
        }
        StaticBoxTree tree = new StaticBoxTree(fast);
        Vector3f min = new Vector3f();
        Vector3f max = new Vector3f();
        List<SimulatedBody> near = new ArrayList<>();
        IntConsumer gather = index -> near.add(bodies.atIndex(index));
        for (int index = others.nextSetBit(0); index >= 0; index = others.nextSetBit(index + 1)) {
            sweptBounds(index, min, max);
            tree.find(min, max, gather);
            for (int i = 0; i < near.size(); i++) {
                sweep(near.get(i), bodies.atIndex(index), seconds);
            }
            near.clear();
        }
    }

    private void sweep(SimulatedBody one, SimulatedBody other, double seconds) {
        if (!one.spec.meets(other.spec) || links.suppressesContact(one, other) || touches.areTouching(one, other)) {
            return;
        }
        SimulatedBody trigger = one.spec.isTrigger() ? one : other;
        SimulatedBody visitor = one.spec.isTrigger() ? other : one;
        MovingShape triggerShape = shapeAcrossStep(trigger.id.index());
        MovingShape visitorShape = shapeAcrossStep(visitor.id.index());
        double time = visitorShape.firstOverlap(triggerShape);
        // An overlap at the start is one between steps, which the backend has seen.
        if (time > 0 && time <= 1) {
            Vector3f point = new Vector3f().set(visitorShape.positionAt(time));
            Vector3f normal = TouchTracker.triggerNormal(new Vector3f().set(triggerShape.positionAt(time)), point);
            double closing = new Vector3d(triggerShape.displacement())
                            .sub(visitorShape.displacement())
                            .dot(new Vector3d(normal))
                    / seconds;
            TrackedTouch touch = new TrackedTouch(visitor, trigger, point, normal, (float) closing);
            touches.begin(touch, TouchSource.TRIGGER_SWEEP);
            begunInLastStep.add(touch);
        }
    }

    private void sweptBounds(int index, Vector3f min, Vector3f max) {
        MovingShape shape = shape(index);
        motion.posesAcrossStep(index, from, to);
        // A still body gets a tight box. The bounding sphere of a wide, flat trigger would contain the whole level.
        if (!motion.movedInLatestStep(index)) {
            shape.bound(transform.translationRotate(to.position, to.rotation), min, max);
            return;
        }
        float radius = radii[index];
        from.position.min(to.position, min).sub(radius, radius, radius);
        from.position.max(to.position, max).add(radius, radius, radius);
    }

    private MovingShape shapeAcrossStep(int index) {
        motion.posesAcrossStep(index, from, to);
        return shape(index).setPath(from.position, from.rotation, to.position, to.rotation);
    }

    private MovingShape shape(int index) {
        if (index >= shapes.length) {
            shapes = Arrays.copyOf(shapes, 2 * index + 1);
            radii = Arrays.copyOf(radii, shapes.length);
        }
        MovingShape cached = shapes[index];
        if (cached == null) {
            SimulatedBody body = bodies.atIndex(index);
            Shape shape = body.spec.shape();
            Vector3f pivot = body.spec.motion() == Motion.DYNAMIC ? shape.centerOfMass(new Vector3f()) : new Vector3f();
            cached = new MovingShape(shape, pivot);
            shapes[index] = cached;
            radii[index] = shape.boundingRadius() + 2 * pivot.length();
        }
        return cached;
    }
}
