package dev.detent.world.pose;

import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Writes an actor's local pose to a save, with any drawn pose that a frame has set, and stores it again bit for bit.
 */
public final class SavedPoses {
    private SavedPoses() {}

    public static void save(NestedPose pose, SaveWriter out) {
        LocalTransform local = pose.load(PoseView.LIVE, new LocalTransform());
        out.floats("position", local.position.x, local.position.y, local.position.z);
        Quaternionf turn = local.rotation;
        if (!turn.equals(0, 0, 0, 1)) {
            out.floats("rotation", turn.x, turn.y, turn.z, turn.w);
        }
        if (!local.scale.equals(1, 1, 1)) {
            out.floats("scale", local.scale.x, local.scale.y, local.scale.z);
        }
        if (pose.page.has(pose.index, PosePage.DRAWN)) {
            out.floats("drawn", pose.page.drawn.setByFrame(pose.index));
        }
    }

    /** It asks no guard and tells no listener. */
    public static void load(NestedPose pose, SaveReader in) {
        LocalTransform local = new LocalTransform();
        local.setPosition(pose, new Vector3f(in.finiteFloats("position", 3)));
        if (in.has("rotation")) {
            float[] turn = in.finiteFloats("rotation", 4);
            local.setRotation(pose, new Quaternionf(turn[0], turn[1], turn[2], turn[3]));
        }
        if (in.has("scale")) {
            local.setScale(pose, new Vector3f(in.finiteFloats("scale", 3)));
        }
        pose.restore(local);
        pose.resetDrawn();
        if (in.has("drawn")) {
            float[] drawn = Arrays.copyOf(in.anyFloats("drawn"), DrawnPoses.FLOATS);
            pose.writeDrawn(new Vector3f(drawn), new Quaternionf(drawn[3], drawn[4], drawn[5], drawn[6]));
        }
    }

    /** Links a pose to a parent, or to none, in every view. The caller has ruled out a cycle. */
    public static void setParent(NestedPose pose, @Nullable NestedPose parent) {
        if (pose.parent(PoseView.LIVE) != parent) {
            pose.setParent(parent);
            pose.publishParent(PoseView.EARLY);
        }
    }
}
