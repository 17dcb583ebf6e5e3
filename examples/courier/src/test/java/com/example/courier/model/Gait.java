package com.example.courier.model;

import static com.example.courier.model.Curves.cos;
import static com.example.courier.model.Curves.ease;
import static com.example.courier.model.Curves.mix;
import static com.example.courier.model.Curves.sin;

import com.example.courier.model.Bone.Side;
import org.joml.Vector3f;

/**
 * A cycle of two steps on the spot. A foot on the ground moves back at exactly the gait's speed, and the leg follows
 * it, so the feet do not slide. Every gait starts with the left foot under the body, so that gaits can be blended.
 *
 * @param speed in metres per second
 * @param stance the share of the cycle that a foot spends on the ground
 * @param effort 0 for a walk and 1 for a run; it chooses between each pair of numbers below
 */
record Gait(float speed, float seconds, float stance, float effort) {
    static final Gait WALK = new Gait(1.2f, 0.8f, 0.58f, 0);
    static final Gait RUN = new Gait(3.4f, 0.6f, 0.3f, 1);

    private static final float HEEL = -0.05f;

    /** A place of the ankle, with the degrees by which the foot points down and the toes bend up. */
    private record Foot(Vector3f ankle, float pitch, float toes) {}

    Pose at(float time) {
        float phase = time / seconds;
        // 1 when the right foot is furthest ahead.
        float stride = sin(phase + by(0, 0.03f));
        // A walker is highest over the standing foot, and a runner is lowest there.
        float bounce = cos(2 * phase);
        float lean = by(2, 7);

        Pose pose = new Pose();
        pose.shiftHips(by(0.014f, 0.008f) * cos(phase), by(-0.016f, -0.04f) + by(0.014f, -0.03f) * bounce, 0);
        pose.turn(Pose.HIPS, lean, by(7, 9) * stride, 2.5f * cos(phase));
        pose.turn(Bone.named("spine"), lean / 2, -by(6, 10) * stride, -2 * cos(phase));
        pose.turn(Bone.named("chest"), by(0, 2) + by(-1, 2) * bounce, -by(7, 12) * stride, -1.5f * cos(phase));
        pose.turn(Bone.named("neck"), -lean / 2, by(3, 6) * stride, 0);
        pose.aim(Bone.named("head"), Pose.angles(by(0, 3) + sin(2 * phase), -stride, 0));
        pose.turn(Bone.named("pack"), by(2, 7) * (1 - sin(2 * phase)), 0, 3 * sin(phase));
        pose.turn(Bone.named("tuft1"), by(25, 55) - by(6, 16) * sin(2 * phase), 0, 10 * sin(phase - 0.1f));
        pose.turn(Bone.named("tuft2"), -by(10, 22) * sin(2 * phase - 0.2f), 0, 12 * sin(phase - 0.25f));
        for (Side side : Side.values()) {
            float ownPhase = phase + (side == Side.L ? 0 : 0.5f);
            swingArm(pose, side, ownPhase);
            placeLeg(pose, side, (ownPhase + stance / 2) % 1);
        }
        return pose;
    }

    private void swingArm(Pose pose, Side side, float phase) {
        float ahead = sin(phase);
        float lagging = sin(phase - 0.07f);
        pose.turn(side.bone("shoulder"), 0, -4 * side.sign * ahead, 0);
        pose.turn(side.bone("upperArm"), by(3, 10) - by(22, 42) * ahead, -by(0, 10) * side.sign, by(9, 13) * side.sign);
        pose.turn(side.bone("forearm"), -by(22, 85) - by(13, 16) * lagging, 0, 0);
        pose.turn(side.bone("hand"), -6 * sin(phase - 0.15f), 0, 0);
        Clips.curlFingers(pose, side, by(22, 70));
    }

    /** The phase starts as the heel lands. */
    private void placeLeg(Pose pose, Side side, float phase) {
        Foot foot = phase < stance ? planted(phase / stance) : swinging((phase - stance) / (1 - stance));
        pose.reach(side.bone("foot"), foot.ankle.add(by(0.075f, 0.06f) * side.sign, 0, 0), new Vector3f(0, 0, 1));
        pose.aim(side.bone("foot"), Pose.angles(foot.pitch, 0, 0));
        pose.turn(side.bone("toes"), -foot.toes, 0, 0);
    }

    /** The foot rolls over its heel, lies flat, and then rolls over its ball. */
    private Foot planted(float share) {
        float heelOff = Math.max(0, (share - by(0.55f, 0.35f)) / by(0.45f, 0.65f));
        float pitch = by(48, 58) * heelOff * heelOff - by(20, 10) * (1 - ease(-0.1f, 0.22f, share));
        Vector3f pivot = pitch < 0
                ? new Vector3f(0, 0, HEEL)
                : new Vector3f(Side.L.bone("toes").rest()).mul(0, 1, 1);
        Vector3f ankle = new Vector3f(0, Side.L.bone("foot").rest().y(), 0)
                .sub(pivot)
                .rotate(Pose.angles(pitch, 0, 0))
                .add(pivot)
                .add(0, 0, speed * seconds * stance * (by(0.42f, 0.36f) - share));
        return new Foot(ankle, pitch, Math.max(0, pitch));
    }

    /** The ankle follows a Bezier curve, from where it left the ground to where it will land. */
    private Foot swinging(float share) {
        Foot from = planted(1);
        Foot to = planted(0);
        Vector3f kick = new Vector3f(0, by(0.06f, 0.42f), by(-0.03f, -0.25f)).add(from.ankle);
        Vector3f reach = new Vector3f(0, by(0.01f, 0.16f), by(0.07f, 0.36f)).add(to.ankle);
        float rest = 1 - share;
        Vector3f ankle = from.ankle
                .mul(rest * rest * rest)
                .add(kick.mul(3 * rest * rest * share))
                .add(reach.mul(3 * rest * share * share))
                .add(to.ankle.mul(share * share * share));
        float pitch = mix(from.pitch, to.pitch, ease(0, 0.95f, share)) + by(12, 70) * sin(share / 2) * rest;
        return new Foot(ankle, pitch, from.toes * (1 - ease(0, 0.35f, share)));
    }

    private float by(float walking, float running) {
        return mix(walking, running, effort);
    }
}
