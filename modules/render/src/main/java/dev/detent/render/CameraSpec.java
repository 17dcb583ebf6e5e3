package dev.detent.render;

import dev.detent.plugin.Data;
import org.joml.Vector3fc;

/**
 * Describes a {@code camera} component, for {@link Rendering#camera}, which checks the values. The defaults and limits
 * are those of scene files. Immutable, and safe on any thread: each method that sets something returns a new spec.
 */
public final class CameraSpec {
    private final Data entry;

    private CameraSpec(Data entry) {
        this.entry = entry;
    }

    /** A camera with a vertical field of view in degrees. It looks along its actor's -Z. */
    public static CameraSpec perspective(float fov) {
        return new CameraSpec(SpecEntries.EMPTY).with("fov", Data.of(fov));
    }

    /** An orthographic camera whose view has a height in metres. */
    public static CameraSpec orthographic(float height) {
        return new CameraSpec(SpecEntries.EMPTY).with("orthographic", Data.of(height));
    }

    /** Makes it keep facing a point of the world. */
    public CameraSpec lookingAt(Vector3fc point) {
        return with("lookAt", SpecEntries.vector(point));
    }

    /** Sets whether it becomes the active camera when it begins. */
    public CameraSpec withActive(boolean active) {
        return with("active", Data.of(active));
    }

    /** Its values, under the keys that a scene file has for them. */
    public Data entry() {
        return entry;
    }

    private CameraSpec with(String key, Data value) {
        return new CameraSpec(SpecEntries.with(entry, key, value));
    }
}
