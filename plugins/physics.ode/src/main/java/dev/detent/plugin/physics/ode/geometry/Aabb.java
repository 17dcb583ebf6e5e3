package dev.detent.plugin.physics.ode.geometry;

import dev.detent.physics.StateBuffer;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An axis-aligned bounding box. */
public record Aabb(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    static Aabb around(Vector3dc[] points, double margin) {
        Vector3d min = new Vector3d(points[0]);
        Vector3d max = new Vector3d(min);
        for (Vector3dc point : points) {
            min.min(point);
            max.max(point);
        }
        return new Aabb(min.x, min.y, min.z, max.x, max.y, max.z).grown(margin);
    }

    public Aabb grown(double by) {
        return new Aabb(minX - by, minY - by, minZ - by, maxX + by, maxY + by, maxZ + by);
    }

    /** The box that covers this one throughout a move. */
    public Aabb swept(Vector3dc displacement) {
        return union(new Aabb(
                minX + displacement.x(),
                minY + displacement.y(),
                minZ + displacement.z(),
                maxX + displacement.x(),
                maxY + displacement.y(),
                maxZ + displacement.z()));
    }

    public boolean overlaps(Aabb other) {
        return minX <= other.maxX
                && maxX >= other.minX
                && minY <= other.maxY
                && maxY >= other.minY
                && minZ <= other.maxZ
                && maxZ >= other.minZ;
    }

    Aabb union(Aabb other) {
        return new Aabb(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.min(minZ, other.minZ),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY),
                Math.max(maxZ, other.maxZ));
    }

    boolean contains(Aabb other) {
        return minX <= other.minX
                && maxX >= other.maxX
                && minY <= other.minY
                && maxY >= other.maxY
                && minZ <= other.minZ
                && maxZ >= other.maxZ;
    }

    double area() {
        double x = maxX - minX;
        double y = maxY - minY;
        double z = maxZ - minZ;
        return 2 * (x * y + y * z + z * x);
    }

    Vector3d centre() {
        return new Vector3d(minX + maxX, minY + maxY, minZ + maxZ).mul(0.5);
    }

    Vector3d halfSize() {
        return new Vector3d(maxX - minX, maxY - minY, maxZ - minZ).mul(0.5);
    }

    void save(StateBuffer state) {
        state.writeDouble(minX);
        state.writeDouble(minY);
        state.writeDouble(minZ);
        state.writeDouble(maxX);
        state.writeDouble(maxY);
        state.writeDouble(maxZ);
    }

    static Aabb restore(StateBuffer state) {
        return new Aabb(
                state.readDouble(Float.MAX_VALUE),
                state.readDouble(Float.MAX_VALUE),
                state.readDouble(Float.MAX_VALUE),
                state.readDouble(Float.MAX_VALUE),
                state.readDouble(Float.MAX_VALUE),
                state.readDouble(Float.MAX_VALUE));
    }
}
