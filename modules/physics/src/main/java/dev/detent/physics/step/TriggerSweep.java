package dev.detent.physics.step;

import dev.detent.physics.HandleTable;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import dev.detent.physics.sweep.MovingShape;
import dev.detent.physics.sweep.StaticBoxTree;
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
 * Finds the bodies that meet a trigger during a step. A backend looks only at the poses between steps, so it misses a
 * fast body that crosses a thin trigger.
 *
 * <p>It works from the poses that the step reported. The backend's sweeps would not do: they cannot turn, they take
 * the other body to stand still, and a backend need not have them.
 *
 * <p>A touch that it begins is held through the next step. By then the backend has reported the overlap if it lasted,
 * so listeners hear one begin either way.
 */
final class TriggerSweep {
    /** A body that moves less than this share of its inner radius in a step can only graze a trigger unseen. */
    private static final double SLOW = 0.5;

    private final HandleTable<Track> tracks;
    private final States states;
    private final Touches touches;
    private final Ties ties;

    private final BitSet triggers = new BitSet();

    /** The solids that a trigger notices. */
    private final BitSet visitors = new BitSet();

    /** By body index, and made when first needed. */
    private @Nullable MovingShape[] shapes = new MovingShape[0];

    /** For each shape above, a distance from its origin that holds it all along its way. */
    private float[] radii = {};

    /** The touches that the last step began. */
    private final List<Touch> held = new ArrayList<>();

    private final Pose from = new Pose();
    private final Pose to = new Pose();
    private final Matrix4f transform = new Matrix4f();

    TriggerSweep(HandleTable<Track> tracks, States states, Touches touches, Ties ties) {
        this.tracks = tracks;
        this.states = states;
        this.touches = touches;
        this.ties = ties;
    }

    void add(Track track) {
        if (track.spec.isTrigger()) {
            triggers.set(track.id.index());
        } else if (track.spec.motion() != Motion.STATIC) {
            visitors.set(track.id.index());
        }
    }

    void remove(Track track) {
        triggers.clear(track.id.index());
        visitors.clear(track.id.index());
        forgetShape(track);
    }

    void forgetShape(Track track) {
        if (track.id.index() < shapes.length) {
            shapes[track.id.index()] = null;
        }
    }

    /** Looks at the step that has just been reported. The set holds at least the bodies that moved in it. */
    void afterStep(BitSet moved, double seconds) {
        if (triggers.isEmpty() && held.isEmpty()) {
            return;
        }
        held.forEach(touch -> touches.end(touch.first, touch.second, Touches.Witness.SWEEP));
        held.clear();
        List<StaticBoxTree.Box> fastVisitors = new ArrayList<>();
        List<StaticBoxTree.Box> fastTriggers = new ArrayList<>();
        for (int index = moved.nextSetBit(0); index >= 0; index = moved.nextSetBit(index + 1)) {
            if (states.isCurrent(index) && isFast(index)) {
                Vector3f min = new Vector3f();
                Vector3f max = new Vector3f();
                bound(index, min, max);
                (triggers.get(index) ? fastTriggers : fastVisitors).add(new StaticBoxTree.Box(index, min, max));
            }
        }
        sweep(fastVisitors, triggers, seconds);
        sweep(fastTriggers, visitors, seconds);
    }

    private boolean isFast(int index) {
        MovingShape shape = shape(index);
        states.way(index, from, to);
        // For small turns, the angle is twice the distance between the two quaternions.
        float sign = Math.copySign(1, from.rotation.dot(to.rotation));
        float turn =
                2 * (float) Math.sqrt(to.rotation.mul(-sign).add(from.rotation).lengthSquared());
        return from.position.distance(to.position) + turn * shape.arm() > SLOW * shape.innerRadius();
    }

    private void sweep(List<StaticBoxTree.Box> fast, BitSet others, double seconds) {
        if (fast.isEmpty()) {
            return;
        }
        StaticBoxTree tree = new StaticBoxTree(fast);
        Vector3f min = new Vector3f();
        Vector3f max = new Vector3f();
        List<Track> near = new ArrayList<>();
        IntConsumer gather = index -> near.add(tracks.atIndex(index));
        for (int index = others.nextSetBit(0); index >= 0; index = others.nextSetBit(index + 1)) {
            bound(index, min, max);
            tree.find(min, max, gather);
            for (int i = 0; i < near.size(); i++) {
                sweep(near.get(i), tracks.atIndex(index), seconds);
            }
            near.clear();
        }
    }

    private void sweep(Track one, Track other, double seconds) {
        if (!one.spec.meets(other.spec) || ties.keepApart(one, other) || touches.exists(one, other)) {
            return;
        }
        Track trigger = one.spec.isTrigger() ? one : other;
        Track visitor = one.spec.isTrigger() ? other : one;
        MovingShape zone = moving(trigger.id.index());
        MovingShape guest = moving(visitor.id.index());
        double time = guest.firstOverlap(zone);
        // An overlap at the start is one between steps, which the backend has seen.
        if (time > 0 && time <= 1) {
            Vector3f place = new Vector3f().set(guest.positionAt(time));
            Vector3f normal = Touch.outOfTrigger(new Vector3f().set(zone.positionAt(time)), place);
            double closing = new Vector3d(zone.way()).sub(guest.way()).dot(new Vector3d(normal)) / seconds;
            Touch touch = new Touch(visitor, trigger, place, normal, (float) Math.max(0, closing));
            touches.begin(touch, Touches.Witness.SWEEP);
            held.add(touch);
        }
    }

    private void bound(int index, Vector3f min, Vector3f max) {
        MovingShape shape = shape(index);
        states.way(index, from, to);
        // A ball about a wide, flat trigger would hold the whole level, and every fast body would be swept against it.
        if (!states.isCurrent(index)) {
            shape.bound(transform.translationRotate(to.position, to.rotation), min, max);
            return;
        }
        float radius = radii[index];
        from.position.min(to.position, min).sub(radius, radius, radius);
        from.position.max(to.position, max).add(radius, radius, radius);
    }

    private MovingShape moving(int index) {
        states.way(index, from, to);
        return shape(index).move(from.position, from.rotation, to.position, to.rotation);
    }

    private MovingShape shape(int index) {
        if (index >= shapes.length) {
            shapes = Arrays.copyOf(shapes, 2 * index + 1);
            radii = Arrays.copyOf(radii, shapes.length);
        }
        MovingShape made = shapes[index];
        if (made == null) {
            Track track = tracks.atIndex(index);
            Shape shape = track.spec.shape();
            Vector3f pivot =
                    track.spec.motion() == Motion.DYNAMIC ? shape.centerOfMass(new Vector3f()) : new Vector3f();
            made = new MovingShape(shape, pivot);
            shapes[index] = made;
            radii[index] = shape.boundingRadius() + 2 * pivot.length();
        }
        return made;
    }
}
