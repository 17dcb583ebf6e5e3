package dev.detent.render;

import dev.detent.plugin.Data;
import org.joml.Vector3fc;

/**
 * Describes a {@code light} component, for {@link Rendering#light}, which checks the values. The defaults and limits
 * are those of scene files. Immutable, and safe on any thread: each method that sets something returns a new spec.
 */
public final class LightSpec {
    private final Data entry;

    private LightSpec(Data entry) {
        this.entry = entry;
    }

    /** A sun whose light travels in a direction, which rotates with the actor. */
    public static LightSpec sun(Vector3fc direction) {
        return of("sun").with("direction", SpecEntries.vector(direction));
    }

    /** Light from all sides. */
    public static LightSpec ambient() {
        return of("ambient");
    }

    /** A light at the actor's position, which has faded to nothing at a range in metres. */
    public static LightSpec point(float range) {
        return of("point").with("range", Data.of(range));
    }

    /** Sets the colour, an sRGB {@code 0xRRGGBB}. */
    public LightSpec withColor(int rgb) {
        return with("color", SpecEntries.color(rgb));
    }

    /** Sets the brightness. */
    public LightSpec withIntensity(float intensity) {
        return with("intensity", Data.of(intensity));
    }

    /** Sets whether a sun casts shadows. */
    public LightSpec withShadows(boolean shadows) {
        return with("shadows", Data.of(shadows));
    }

    /** Sets the colour of the ambient light that comes from below. */
    public LightSpec withGroundColor(int rgb) {
        return with("groundColor", SpecEntries.color(rgb));
    }

    /** Its values, under the keys that a scene file has for them. */
    public Data entry() {
        return entry;
    }

    private LightSpec with(String key, Data value) {
        return new LightSpec(SpecEntries.with(entry, key, value));
    }

    private static LightSpec of(String kind) {
        return new LightSpec(SpecEntries.EMPTY).with("kind", Data.of(kind));
    }
}
