package {{package}};

import dev.detent.render.Batch;
import dev.detent.render.Light;
import dev.detent.render.Snapshot;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** How the triangles of one batch look. */
record Surface(Batch batch, Snapshot snapshot) {
    /** A mirrored instance has its front faces clockwise. */
    boolean isFront(boolean counterClockwise) {
        return counterClockwise != batch.isMirrored();
    }

    boolean showsBacks() {
        return batch.material().isDoubleSided();
    }

    /** Multiplies a colour by the light on a matt surface with a unit normal, and returns it. */
    Vector3f lit(Vector3f color, Vector3fc normal) {
        if (batch.material().isUnlit()) {
            return color;
        }
        Vector3f light = snapshot.groundLight().lerp(snapshot.skyLight(), (1 + normal.y()) / 2, new Vector3f());
        for (Light sun : snapshot.lights()) {
            light.fma(Math.max(0, -normal.dot(sun.direction())), sun.color());
        }
        return color.mul(light);
    }
}
