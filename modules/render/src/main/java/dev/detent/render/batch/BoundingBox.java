package dev.detent.render.batch;

import dev.detent.assets.Bounds;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** An axis-aligned box, as a centre and half extents. A box of NaNs fails every comparison, so it is culled. */
public final class BoundingBox {
    static final int FLOATS = 6;

    public float x;
    public float y;
    public float z;
    public float halfX;
    public float halfY;
    public float halfZ;

    /** Sets this to the bounds of another box after an affine transform. The other box may be this one. */
    public BoundingBox set(BoundingBox other, Matrix4f m) {
        return set(
                m.m00() * other.x + m.m10() * other.y + m.m20() * other.z + m.m30(),
                m.m01() * other.x + m.m11() * other.y + m.m21() * other.z + m.m31(),
                m.m02() * other.x + m.m12() * other.y + m.m22() * other.z + m.m32(),
                other.extentAlong(m.m00(), m.m10(), m.m20()),
                other.extentAlong(m.m01(), m.m11(), m.m21()),
                other.extentAlong(m.m02(), m.m12(), m.m22()));
    }

    /** False if it has a NaN, or its numbers have overflowed. */
    public boolean isFinite() {
        return Float.isFinite(x + y + z + halfX + halfY + halfZ);
    }

    /** The signed distance from a plane to its centre. */
    public float centreDistance(Vector4f plane) {
        return plane.x * x + plane.y * y + plane.z * z + plane.w;
    }

    /** Half of its length along a plane's normal. */
    public float extentAlong(Vector4f plane) {
        return extentAlong(plane.x, plane.y, plane.z);
    }

    /** Whether any of it lies in front of a plane. */
    public boolean reachesInFrontOf(Vector4f plane) {
        return centreDistance(plane) + extentAlong(plane) >= 0;
    }

    /** The squared distance from a point to the box, which is 0 for a point inside. */
    public float distanceSquared(Vector3f point) {
        float dx = positivePart(Math.abs(point.x - x) - halfX);
        float dy = positivePart(Math.abs(point.y - y) - halfY);
        float dz = positivePart(Math.abs(point.z - z) - halfZ);
        return dx * dx + dy * dy + dz * dz;
    }

    public static BoundingBox of(Bounds bounds) {
        Vector3f half = bounds.max().sub(bounds.min(), new Vector3f()).div(2);
        Vector3f centre = bounds.min().add(half, new Vector3f());
        return new BoundingBox().set(centre.x, centre.y, centre.z, half.x, half.y, half.z);
    }

    BoundingBox read(float[] values, int at) {
        return set(values[at], values[at + 1], values[at + 2], values[at + 3], values[at + 4], values[at + 5]);
    }

    /** A box whose numbers have overflowed is written as NaNs. */
    void write(float[] values, int at) {
        values[at] = x;
        values[at + 1] = y;
        values[at + 2] = z;
        values[at + 3] = halfX;
        values[at + 4] = halfY;
        values[at + 5] = halfZ;
        if (!isFinite()) {
            Arrays.fill(values, at, at + FLOATS, Float.NaN);
        }
    }

    public BoundingBox set(float newX, float newY, float newZ, float newHalfX, float newHalfY, float newHalfZ) {
        x = newX;
        y = newY;
        z = newZ;
        halfX = newHalfX;
        halfY = newHalfY;
        halfZ = newHalfZ;
        return this;
    }

    private float extentAlong(float alongX, float alongY, float alongZ) {
        return Math.abs(alongX) * halfX + Math.abs(alongY) * halfY + Math.abs(alongZ) * halfZ;
    }

    /** The same as {@code Math.max(value, 0)}, but faster, since that must tell 0.0 from -0.0. */
    private static float positivePart(float value) {
        return (value + Math.abs(value)) / 2;
    }
}
