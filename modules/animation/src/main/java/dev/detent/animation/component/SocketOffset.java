package dev.detent.animation.component;

import dev.detent.animation.sampling.NodeTurns;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Where a socket's actor is, relative to its node. */
@Rewound(false)
public record SocketOffset(Vector3fc position, Quaternionfc rotation) {
    /** It copies both. */
    public SocketOffset {
        if (!position.isFinite()) {
            throw new IllegalArgumentException("A socket's offset must be finite, but is " + position + ".");
        }
        position = new Vector3f(position);
        rotation = new Quaternionf(NodeTurns.requireRotation(rotation));
    }

    public void write(SaveWriter out) {
        out.floats(
                "offset",
                position.x(),
                position.y(),
                position.z(),
                rotation.x(),
                rotation.y(),
                rotation.z(),
                rotation.w());
    }

    /** Null if none was written. */
    public static @Nullable SocketOffset read(SaveReader in) {
        if (!in.has("offset")) {
            return null;
        }
        float[] v = in.finiteFloats("offset", 7);
        return new SocketOffset(new Vector3f(v), new Quaternionf(v[3], v[4], v[5], v[6]));
    }
}
