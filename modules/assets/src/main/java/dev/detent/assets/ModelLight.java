package dev.detent.assets;

import static java.util.Objects.requireNonNull;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A light that comes with a model, in glTF's units. It is at its node, and shines along that node's -Z. Immutable, and
 * safe on any thread.
 */
public final class ModelLight {
    /** The type of a light. Safe on any thread. */
    public enum Kind {
        /** Parallel rays, with an intensity in lux. */
        DIRECTIONAL,
        /** Rays in all directions, with an intensity in candela. */
        POINT,
        /** Rays within a cone, with an intensity in candela. */
        SPOT
    }

    private final int node;
    private final Kind kind;
    private final Vector3fc color;
    private final float intensity;
    private final float range;
    private final float innerAngle;
    private final float outerAngle;

    private ModelLight(
            int node, Kind kind, Vector3fc color, float intensity, float range, float innerAngle, float outerAngle) {
        if (!(color.isFinite() && Float.isFinite(intensity) && intensity >= 0 && range > 0)) {
            throw new IllegalArgumentException(
                    "a light needs a finite colour, an intensity from 0 on, and a range above 0");
        }
        if (!(innerAngle >= 0 && innerAngle <= outerAngle && outerAngle <= (float) Math.PI)) {
            throw new IllegalArgumentException("the angles of a light's cone must ascend from 0 to at most pi");
        }
        this.node = node;
        this.kind = requireNonNull(kind, "kind");
        this.color = new Vector3f(color);
        this.intensity = intensity;
        this.range = range;
        this.innerAngle = innerAngle;
        this.outerAngle = outerAngle;
    }

    /**
     * A light with no limit on its range. A spot has glTF's default cone.
     *
     * @throws IllegalArgumentException if a number is out of range, as in the other methods that make a light
     */
    public static ModelLight of(int node, Kind kind, Vector3fc color, float intensity) {
        return new ModelLight(node, kind, color, intensity, Float.POSITIVE_INFINITY, 0, (float) (Math.PI / 4));
    }

    /** Sets {@link #range}. */
    public ModelLight withRange(float metres) {
        return new ModelLight(node, kind, color, intensity, metres, innerAngle, outerAngle);
    }

    /** Sets {@link #innerAngle} and {@link #outerAngle}. */
    public ModelLight withCone(float inner, float outer) {
        return new ModelLight(node, kind, color, intensity, range, inner, outer);
    }

    /** The index of its node in {@link Model#nodes}. */
    public int node() {
        return node;
    }

    /** Its type. */
    public Kind kind() {
        return kind;
    }

    /** Its linear colour. */
    public Vector3fc color() {
        return color;
    }

    /** Its brightness, in the unit of its {@link Kind}. */
    public float intensity() {
        return intensity;
    }

    /** The distance at which it has faded to nothing. It may be infinite. */
    public float range() {
        return range;
    }

    /** The angle from a spot's axis, in radians, at which it begins to fade. */
    public float innerAngle() {
        return innerAngle;
    }

    /** The angle from a spot's axis, in radians, at which it has faded to nothing. */
    public float outerAngle() {
        return outerAngle;
    }
}
