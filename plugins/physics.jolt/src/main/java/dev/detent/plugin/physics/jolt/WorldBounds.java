package dev.detent.plugin.physics.jolt;

import com.github.stephengold.joltjni.readonly.ConstAaBox;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A box along the world's axes. */
record WorldBounds(Vector3fc min, Vector3fc max) {
    static WorldBounds of(JoltBody body, float margin) {
        return of(body.slot.body().getWorldSpaceBounds(), margin);
    }

    static WorldBounds of(ConstAaBox box, float margin) {
        return new WorldBounds(
                JoltMath.read(box.getMin(), new Vector3f()).sub(margin, margin, margin),
                JoltMath.read(box.getMax(), new Vector3f()).add(margin, margin, margin));
    }

    WorldBounds grownBy(float margin) {
        return new WorldBounds(
                min.sub(margin, margin, margin, new Vector3f()), max.add(margin, margin, margin, new Vector3f()));
    }

    WorldBounds intersection(WorldBounds other) {
        return new WorldBounds(min.max(other.min, new Vector3f()), max.min(other.max, new Vector3f()));
    }

    boolean overlaps(WorldBounds other) {
        return Intersectionf.testAabAab(min, max, other.min, other.max);
    }
}
