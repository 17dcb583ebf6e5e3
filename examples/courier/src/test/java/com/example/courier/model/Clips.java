package com.example.courier.model;

import static com.example.courier.model.Curves.cos;
import static com.example.courier.model.Curves.ease;
import static com.example.courier.model.Curves.mix;
import static com.example.courier.model.Curves.sin;

import com.example.courier.model.Bone.Side;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.joml.Vector3f;

/** The clips that move the courier's bones. */
final class Clips {
    private static final float IDLE_SECONDS = 2.4f;

    static final List<Clip> ALL = List.of(
            new Clip("Idle", IDLE_SECONDS, bone -> true, Clips::idle),
            new Clip("Walk", Gait.WALK.seconds(), bone -> true, Gait.WALK::at),
            new Clip("Run", Gait.RUN.seconds(), bone -> true, Gait.RUN::at),
            new Clip("Lift", 1, bone -> bone.isUnder(Bone.named("spine")), Clips::lift),
            // It leaves the spine alone, which therefore goes on swaying with the gait.
            new Clip("Carry", 0.1f, Clips::isInArm, time -> lift(1)));

    /** A clip has keys for the bones that it moves, and takes them from its pose at each time in seconds. */
    record Clip(String name, float seconds, Predicate<Bone> moves, Function<Float, Pose> pose) {}

    private Clips() {}

    static void curlFingers(Pose pose, Side side, float degrees) {
        for (String finger : Bone.FINGERS) {
            pose.turn(side.bone(finger + 1), 0, 0, -degrees * side.sign);
            pose.turn(side.bone(finger + 2), 0, 0, -degrees * side.sign);
        }
        pose.turn(side.bone("thumb"), degrees / 3 - 40, 0, -degrees / 2 * side.sign);
    }

    private static Pose idle(float time) {
        float phase = time / IDLE_SECONDS;
        float breath = sin(phase);
        Pose pose = new Pose();
        pose.shiftHips(0.005f * cos(phase), -0.008f + 0.003f * breath, 0);
        pose.turn(Bone.named("chest"), -1.5f * breath, 0, 0);
        pose.turn(Bone.named("head"), 1.5f * sin(phase - 0.1f), 0, cos(phase));
        pose.turn(Bone.named("tuft1"), 20, 0, -3 * cos(phase - 0.1f));
        for (Side side : Side.values()) {
            pose.turn(side.bone("shoulder"), 0, 0, 1.5f * breath * side.sign);
            pose.turn(side.bone("upperArm"), 4, 0, 8 * side.sign);
            pose.turn(side.bone("forearm"), -14 - 2 * breath, 0, 0);
            curlFingers(pose, side, 20);
            Bone foot = side.bone("foot");
            Vector3f ankle = new Vector3f(foot.rest()).add(0.015f * side.sign, 0, 0);
            pose.reach(foot, ankle, new Vector3f(0.15f * side.sign, 0, 1));
            pose.aim(foot, Pose.angles(0, 8 * side.sign, 0));
        }
        return pose;
    }

    /** At half a second, the hands hold a parcel whose middle is 0.48 m ahead and 0.82 m up. */
    private static Pose lift(float time) {
        float reached = ease(0, 0.45f, time);
        float raised = ease(0.55f, 1, time);
        float lean = 14 * (reached - raised);
        Pose pose = new Pose();
        pose.turn(Bone.named("spine"), lean, 0, 0);
        pose.turn(Bone.named("chest"), lean, 0, 0);
        pose.turn(Bone.named("neck"), -lean / 2, 0, 0);
        pose.turn(Bone.named("tuft1"), 20 - lean, 0, 0);
        Vector3f parcel = new Vector3f(0, mix(0.82f, 0.96f, ease(0.55f, 0.85f, time)), mix(0.48f, 0.29f, raised));
        for (Side side : Side.values()) {
            // The hands go round the parcel, and then close on it.
            float width = Bone.GRIP_WIDTH + 0.06f * (1 - ease(0.3f, 0.47f, time));
            Vector3f wrist = new Vector3f(0, 0.7f, 0.02f)
                    .lerp(new Vector3f(parcel).sub(0, 0, Bone.GRIP_DEPTH), reached)
                    .add(width * side.sign, 0.06f * sin(reached / 2), 0);
            pose.reach(side.bone("hand"), wrist, new Vector3f(0.5f * reached * side.sign, -reached, -1));
            pose.aim(side.bone("hand"), Pose.angles(mix(-10, -90, reached), 0, 0));
            curlFingers(pose, side, mix(20, 5, reached));
        }
        return pose;
    }

    private static boolean isInArm(Bone bone) {
        return bone.isUnder(Side.L.bone("shoulder")) || bone.isUnder(Side.R.bone("shoulder"));
    }
}
