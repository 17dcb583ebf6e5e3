package dev.detent.render.batch;

import dev.detent.assets.Mesh;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A mesh's convex hull, for sorting transparent objects. It has no faces: it only answers support queries (the furthest
 * point in a direction), which is all that GJK needs. A detailed mesh is reduced to its extreme vertices.
 */
public final class ApproximateHull {
    /** The cube from -1 to 1. */
    static final ApproximateHull UNIT_BOX = new ApproximateHull();

    private static final int MAX_POINTS = 100;

    /** Extreme vertices are looked for along each direction whose coordinates are whole numbers up to this. */
    private static final int DIRECTION_STEPS = 2;

    private final Vector3d centre = new Vector3d();
    private final Vector3d halfExtents = new Vector3d();

    /** The hull's points relative to its centre, as x, y and z. */
    private final double[] points;

    /** Whether the mesh is a sphere or an upright capsule, for which a formula is faster and more exact than points. */
    private final boolean capsule;

    private ApproximateHull() {
        capsule = false;
        halfExtents.set(1);
        points = new double[3 * 8];
        Arrays.setAll(points, i -> ((i / 3) & (1 << (i % 3))) == 0 ? -1 : 1);
    }

    ApproximateHull(Mesh mesh) {
        Vector3d middle =
                new Vector3d(mesh.bounds().min()).add(mesh.bounds().max()).div(2);
        Vector3d size = new Vector3d(mesh.bounds().max()).sub(middle);
        Set<Vector3d> corners = distinctVertices(mesh);
        capsule = corners.size() > MAX_POINTS && isCapsule(mesh, middle, size);
        if (corners.size() > MAX_POINTS) {
            corners = extremeVertices(mesh, size);
        }
        corners.forEach(centre::add);
        centre.div(corners.size());
        if (capsule) {
            centre.set(middle);
        }
        halfExtents.set(middle).sub(centre).absolute().add(size);
        points = corners.stream()
                .flatMapToDouble(p -> Arrays.stream(new double[] {p.x - centre.x, p.y - centre.y, p.z - centre.z}))
                .toArray();
    }

    /** A point inside the hull, in the mesh's space. */
    public Vector3dc centre() {
        return centre;
    }

    /** The greatest distance from the centre along each axis. */
    public Vector3dc halfExtents() {
        return halfExtents;
    }

    /** Overwrites a direction with the hull's furthest point in that direction, relative to the centre. */
    public Vector3d support(Vector3d direction) {
        if (capsule) {
            double length = direction.length();
            double cap = Math.copySign(halfExtents.y - halfExtents.x, direction.y);
            return direction.mul(length > 0 ? halfExtents.x / length : 0).add(0, cap, 0);
        }
        int best = 0;
        double furthest = Double.NEGATIVE_INFINITY;
        for (int at = 0; at < points.length; at += 3) {
            double reach = direction.x * points[at] + direction.y * points[at + 1] + direction.z * points[at + 2];
            if (reach > furthest) {
                furthest = reach;
                best = at;
            }
        }
        return direction.set(points[best], points[best + 1], points[best + 2]);
    }

    /** Stops at {@link #MAX_POINTS} + 1, which is enough to tell that the mesh has too many. */
    private static Set<Vector3d> distinctVertices(Mesh mesh) {
        Set<Vector3d> found = new LinkedHashSet<>();
        for (FloatBuffer all = mesh.positions(); all.hasRemaining() && found.size() <= MAX_POINTS; ) {
            found.add(new Vector3d(all.get(), all.get(), all.get()));
        }
        return found;
    }

    /** The directions are scaled by the mesh's size, so that a long, thin mesh is sampled as evenly as a round one. */
    private static Set<Vector3d> extremeVertices(Mesh mesh, Vector3dc size) {
        float[] all = new float[3 * mesh.vertexCount()];
        mesh.positions().get(all);
        Vector3d stretch = new Vector3d(size).max(new Vector3d(Float.MIN_NORMAL));
        Set<Vector3d> found = new LinkedHashSet<>();
        for (int x = 0; x <= DIRECTION_STEPS; x++) {
            for (int y = -DIRECTION_STEPS; y <= DIRECTION_STEPS; y++) {
                for (int z = -DIRECTION_STEPS; z <= DIRECTION_STEPS; z++) {
                    if (((x | y | z) & 1) != 0) {
                        found.addAll(extremesAlong(all, new Vector3d(x, y, z).div(stretch)));
                    }
                }
            }
        }
        return found;
    }

    private static List<Vector3d> extremesAlong(float[] all, Vector3d direction) {
        int low = 0;
        int high = 0;
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (int at = 0; at < all.length; at += 3) {
            double reach = direction.dot(all[at], all[at + 1], all[at + 2]);
            if (reach < least) {
                least = reach;
                low = at;
            }
            if (reach > most) {
                most = reach;
                high = at;
            }
        }
        return List.of(
                new Vector3d(all[low], all[low + 1], all[low + 2]),
                new Vector3d(all[high], all[high + 1], all[high + 2]));
    }

    private static boolean isCapsule(Mesh mesh, Vector3dc middle, Vector3dc size) {
        double tolerance = 1e-3 * size.x();
        boolean fits = Math.abs(size.z() - size.x()) < tolerance && size.y() > size.x() - tolerance;
        Vector3d point = new Vector3d();
        for (FloatBuffer all = mesh.positions(); fits && all.hasRemaining(); ) {
            point.set(all.get(), all.get(), all.get()).sub(middle);
            point.y = Math.max(0, Math.abs(point.y) - (size.y() - size.x()));
            fits = Math.abs(point.length() - size.x()) < tolerance;
        }
        return fits;
    }
}
