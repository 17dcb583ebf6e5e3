package dev.detent.animation.sampling;

import dev.detent.assets.ClipChannel;
import dev.detent.world.Rotations;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * The way that a clip's root node travels, and the means to make the clip play in place. It goes by that node's own
 * keys, with its ancestors in their default pose.
 */
public final class RootPath {
    private final RootMotionRule rule;
    private final Matrix4f toModel;
    private final Matrix4f toParent;

    /** The model's Y in the space of the node's parent. A mirror reverses it, as it reverses every turn. */
    private final Vector3f up;

    private final Vector3f start;
    private final Quaternionf undoStartRotation = new Quaternionf();
    private final List<TableSampler> samplers = new ArrayList<>();

    /** The default pose of the root and of its parent. It takes a walk up the tree, so all clips share it. */
    record RootRest(RootMotionRule rule, Matrix4f parentToModel, Vector3f position) {
        static RootRest of(RootMotionRule rule, Skeleton skeleton) {
            return new RootRest(
                    rule,
                    skeleton.restMatrix(skeleton.parent(rule.node()), new Matrix4f()),
                    skeleton.restMatrix(rule.node(), new Matrix4f()).getTranslation(new Vector3f()));
        }
    }

    RootPath(RootRest rest, List<KeyTrack> tracks) {
        rule = rest.rule();
        toModel = rest.parentToModel();
        toParent = toModel.invertAffine(new Matrix4f());
        up = toParent.transformDirection(new Vector3f(0, Math.signum(toModel.determinant3x3()), 0))
                .normalize();
        start = new Vector3f(rest.position());
        int[] none = {};
        for (KeyTrack track : tracks) {
            float[] v = track.values;
            int at = track.valueOffset(0);
            if (takes(track) && track.property == ClipChannel.Property.TRANSLATION) {
                toModel.transformPosition(v[at], v[at + 1], v[at + 2], start);
                samplers.add(new TableSampler(new KeyTable(List.of(track)), new int[2], none, none));
            } else if (takes(track)) {
                undoStartRotation
                        .set(v[at], v[at + 1], v[at + 2], v[at + 3])
                        .normalize()
                        .conjugate();
                samplers.add(
                        new TableSampler(new KeyTable(List.of(track)), none, new int[] {0, Skeleton.ROTATION}, none));
            }
        }
    }

    /** Adds the step that the root takes between two times, multiplied by a weight. */
    public void addStep(PoseMixer mixer, float from, float to, float weight, RootStep dest) {
        RootStep ground = mixer.rootScratch;
        groundAt(mixer, from, ground);
        double x = ground.x;
        double y = ground.y;
        double z = ground.z;
        double heading = ground.radians;
        groundAt(mixer, to, ground);
        dest.move(weight * (ground.x - x), weight * (ground.y - y), weight * (ground.z - z), -heading);
        double turn = ground.radians - heading;
        dest.radians += weight * (turn - 2 * Math.PI * Math.rint(turn / (2 * Math.PI)));
    }

    /** Whether the node moves at all. */
    boolean moves() {
        return !samplers.isEmpty();
    }

    /** A track of the clip without what this path has taken. */
    KeyTrack inPlace(KeyTrack track) {
        if (!takes(track)) {
            return track;
        }
        float[] values = track.values.clone();
        for (int key = 0; key < track.times.length; key++) {
            int value = track.valueOffset(key);
            int toTangent = track.valuesPerKey() / 2 * track.width;
            for (int at = value - toTangent; at <= value + toTangent; at += track.width) {
                if (track.property == ClipChannel.Property.TRANSLATION) {
                    removeTravel(values, at, at == value);
                } else {
                    removeTurn(values, at, at == value, heading(track.values, value));
                }
            }
        }
        return track.withValues(values);
    }

    private boolean takes(KeyTrack track) {
        return track.node == rule.node()
                && track.times.length > 1
                && (track.property == ClipChannel.Property.TRANSLATION
                        || (rule.turns() && track.property == ClipChannel.Property.ROTATION));
    }

    /** Where the model would have to stand, for the clip in place to look as the whole clip does. */
    private void groundAt(PoseMixer mixer, float seconds, RootStep dest) {
        float[] local = mixer.sums;
        for (int i = 0; i < samplers.size(); i++) {
            samplers.get(i).addTo(mixer, seconds, 1);
        }
        Matrix4f m = toModel;
        boolean travels = mixer.weights[0] > 0;
        dest.x = travels ? m.m00() * local[0] + m.m10() * local[1] + m.m20() * local[2] + m.m30() : start.x;
        dest.y = travels && rule.vertical() ? m.m01() * local[0] + m.m11() * local[1] + m.m21() * local[2] : 0;
        dest.z = travels ? m.m02() * local[0] + m.m12() * local[1] + m.m22() * local[2] + m.m32() : start.z;
        dest.radians = mixer.weights[Skeleton.ROTATION] > 0 ? heading(local, Skeleton.ROTATION) : 0;
        dest.move(-start.x, 0, -start.z, dest.radians);
        Arrays.fill(local, 0, Skeleton.SCALE, 0);
        Arrays.fill(mixer.weights, 0, Skeleton.SCALE, 0);
    }

    /** How far a rotation has twisted about {@link #up} since the first key. */
    private double heading(float[] q, int at) {
        Quaternionf s = undoStartRotation;
        double x = q[at + 3] * s.x + q[at] * s.w + q[at + 1] * s.z - q[at + 2] * s.y;
        double y = q[at + 3] * s.y - q[at] * s.z + q[at + 1] * s.w + q[at + 2] * s.x;
        double z = q[at + 3] * s.z + q[at] * s.y - q[at + 1] * s.x + q[at + 2] * s.w;
        double w = q[at + 3] * s.w - q[at] * s.x - q[at + 1] * s.y - q[at + 2] * s.z;
        return 2 * StrictMath.atan2(x * up.x + y * up.y + z * up.z, w);
    }

    private void removeTravel(float[] values, int at, boolean isValue) {
        Vector3f travel = new Vector3f(values[at], values[at + 1], values[at + 2]);
        if (isValue) {
            travel.mulPosition(toModel).sub(start);
        } else {
            travel.mulDirection(toModel);
        }
        travel.mul(1, rule.vertical() ? 1 : 0, 1).mulDirection(toParent);
        for (int i = 0; i < 3; i++) {
            values[at + i] -= travel.get(i);
        }
    }

    private void removeTurn(float[] values, int at, boolean isValue, double heading) {
        Quaternionf q = new Quaternionf(values[at], values[at + 1], values[at + 2], values[at + 3]);
        q.premul(Rotations.about(up, (float) -heading));
        if (!isValue) {
            // A tangent must also lose the speed of the turn.
            Quaternionf twisting =
                    new Quaternionf(undoStartRotation).conjugate().premul(up.x, up.y, up.z, 0);
            float speed = q.dot(twisting);
            q.add(-speed * twisting.x, -speed * twisting.y, -speed * twisting.z, -speed * twisting.w);
        }
        System.arraycopy(new float[] {q.x, q.y, q.z, q.w}, 0, values, at, 4);
    }
}
