package dev.detent.plugin.physics.ode.geometry;

import dev.detent.physics.HullShape;
import dev.detent.physics.Shape;
import dev.detent.physics.touch.CylinderContacts;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * An immutable convex shape: all points within a radius of a core, which is a point, a segment, a triangle or a
 * polyhedron. So one set of algorithms serves every shape, and is exact for spheres and capsules.
 */
public final class ConvexShape {
    private static final ConvexTopology POINT = new ConvexTopology(List.of(), List.of());
    private static final ConvexTopology SEGMENT =
            new ConvexTopology(List.of(), List.of(new ConvexTopology.Edge(0, 1, 0, 0)));
    private static final ConvexTopology TRIANGLE = new ConvexTopology(
            List.of(new int[] {0, 1, 2}),
            List.of(
                    new ConvexTopology.Edge(0, 1, 2, 2),
                    new ConvexTopology.Edge(1, 2, 0, 0),
                    new ConvexTopology.Edge(2, 0, 1, 1)));
    private static final ConvexTopology BOX = ConvexTopology.of(boxCorners(1, 1, 1), new int[] {
        0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6
    });

    final Vector3dc[] corners;
    final Vector3dc[] normals;
    final ConvexTopology topology;
    final double radius;
    final Vector3dc centre;
    final Aabb bounds;

    /** The radius of the cylinder that it stands for, whose first two corners lie along the axis; otherwise zero. */
    private final double cylinderRadius;

    private ConvexShape(Vector3dc[] corners, ConvexTopology topology, double radius) {
        this(corners, topology.normals(corners), topology, radius, 0);
    }

    private ConvexShape(
            Vector3dc[] corners, Vector3dc[] normals, ConvexTopology topology, double radius, double cylinderRadius) {
        this.cylinderRadius = cylinderRadius;
        this.corners = corners;
        this.normals = normals;
        this.topology = topology;
        this.radius = radius;
        Vector3d sum = new Vector3d();
        for (Vector3dc corner : corners) {
            sum.add(corner);
        }
        centre = sum.div(corners.length);
        bounds = Aabb.around(corners, radius);
    }

    public static ConvexShape sphere(Vector3dc centre, double radius) {
        return new ConvexShape(new Vector3dc[] {centre}, POINT, radius);
    }

    static ConvexShape capsule(double radius, double height) {
        double end = Math.max(0, height / 2 - radius);
        return new ConvexShape(new Vector3dc[] {new Vector3d(0, -end, 0), new Vector3d(0, end, 0)}, SEGMENT, radius);
    }

    static ConvexShape box(double x, double y, double z) {
        return new ConvexShape(boxCorners(x, y, z), BOX, 0);
    }

    static ConvexShape hull(float[] points, int[] triangles) {
        Vector3dc[] corners = new Vector3dc[points.length / 3];
        Arrays.setAll(corners, i -> corner(points, i));
        return new ConvexShape(corners, ConvexTopology.of(corners, triangles), 0);
    }

    /** A prism, whose contacts {@link #rounded} corrects. */
    static ConvexShape cylinder(Shape.Cylinder cylinder) {
        HullShape hull = cylinder.toHull();
        ConvexShape prism = hull(hull.points(), hull.indices());
        return new ConvexShape(prism.corners, prism.normals, prism.topology, 0, cylinder.radius());
    }

    static ConvexShape triangle(Vector3dc[] corners) {
        return new ConvexShape(corners, TRIANGLE, 0);
    }

    static Vector3d corner(float[] points, int index) {
        return new Vector3d(points[3 * index], points[3 * index + 1], points[3 * index + 2]);
    }

    public Aabb bounds() {
        return bounds;
    }

    /** A copy that is turned and then moved. */
    public ConvexShape transformed(Vector3dc position, Quaterniondc rotation) {
        Matrix3d turn = new Matrix3d().set(rotation);
        Vector3dc[] newCorners = new Vector3dc[corners.length];
        Vector3dc[] newNormals = new Vector3dc[normals.length];
        for (int i = 0; i < corners.length; i++) {
            newCorners[i] = new Vector3d(corners[i]).mul(turn).add(position);
        }
        for (int i = 0; i < normals.length; i++) {
            newNormals[i] = new Vector3d(normals[i]).mul(turn);
        }
        return new ConvexShape(newCorners, newNormals, topology, radius, cylinderRadius);
    }

    boolean overlaps(ConvexShape other) {
        ShapeSeparation separation = GjkClosestPoints.separation(this, new Vector3d(), other);
        return separation == null || separation.distance() <= 0;
    }

    boolean isCylinder() {
        return cylinderRadius > 0;
    }

    /** Where a contact of this cylinder, as either of the two shapes, would be if it were round. */
    ContactPoint rounded(ContactPoint point) {
        Vector3d axis = new Vector3d(corners[1]).sub(corners[0]).normalize();
        Vector3d onFirst = new Vector3d(point.onFirst());
        double lift = CylinderContacts.round(centre, axis, cylinderRadius, point.normal(), onFirst);
        Vector3d onSecond = new Vector3d(onFirst).sub(point.onFirst()).add(point.onSecond());
        return new ContactPoint(onFirst, onSecond, point.normal(), point.gap() - lift);
    }

    boolean isBox() {
        return topology.equals(BOX);
    }

    boolean isTriangle() {
        return normals.length == 1;
    }

    /** Whether this is a triangle with the other's centre behind it. A mesh is solid only from the front. */
    boolean facesAwayFrom(ConvexShape other) {
        return isTriangle() && normals[0].dot(other.centre) < normals[0].dot(corners[0]);
    }

    /** The corner furthest along a direction, or against it if the sign is negative. */
    Vector3dc support(Vector3dc direction, int sign) {
        return corners[furthest(corners, direction, sign)];
    }

    /** The index of the vector that is furthest along a direction, or against it if the sign is negative. */
    static int furthest(Vector3dc[] vectors, Vector3dc direction, int sign) {
        int best = 0;
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < vectors.length; i++) {
            double reach = sign * vectors[i].dot(direction);
            if (reach > most) {
                most = reach;
                best = i;
            }
        }
        return best;
    }

    private static Vector3dc[] boxCorners(double x, double y, double z) {
        Vector3dc[] corners = new Vector3dc[8];
        for (int i = 0; i < corners.length; i++) {
            corners[i] =
                    new Vector3d(i & 1, (i >> 1) & 1, i >> 2).sub(0.5, 0.5, 0.5).mul(x, y, z);
        }
        return corners;
    }
}
