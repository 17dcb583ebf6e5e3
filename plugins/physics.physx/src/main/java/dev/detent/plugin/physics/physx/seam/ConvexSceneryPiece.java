package dev.detent.plugin.physics.physx.seam;

import dev.detent.physics.HullShape;
import dev.detent.physics.Shape;
import dev.detent.plugin.physics.physx.body.ColliderPart;
import dev.detent.plugin.physics.physx.body.SceneryPiece;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A box or a hull of scenery, as the planes of its faces. */
final class ConvexSceneryPiece implements SceneryPiece {
    /** Two triangles of a hull whose normals have a larger cosine are one face. */
    private static final double SAME_FACE = 1 - 1e-8;

    private final ColliderPart part;
    private final Vector3d[] normals;
    private final double[] offsets;
    private final Vector3d[] centres;

    /** The scenery around it, as {@link SceneryLookup} last found it. */
    List<SceneryPiece> neighbours = List.of();

    long neighboursVersion = -1;

    /** For each face, whether other scenery covers its centre. */
    final boolean[] covered;

    /** For each face, whether a neighbour {@link #mayBeContinued may continue} it. */
    final boolean[] continued;

    ConvexSceneryPiece(ColliderPart part) {
        this.part = part;
        List<Face> faces = part.shape instanceof Shape.Box box ? faces(box) : faces(part.hull());
        Quaterniond rotation = new Quaterniond(part.rotation).normalize();
        normals = new Vector3d[faces.size()];
        centres = new Vector3d[faces.size()];
        offsets = new double[faces.size()];
        continued = new boolean[faces.size()];
        covered = new boolean[faces.size()];
        for (int i = 0; i < normals.length; i++) {
            normals[i] = faces.get(i).normal().rotate(rotation);
            centres[i] = faces.get(i).centre().rotate(rotation).add(part.position);
            offsets[i] = normals[i].dot(centres[i]);
        }
    }

    @Override
    public ColliderPart part() {
        return part;
    }

    int faces() {
        return normals.length;
    }

    Vector3dc normal(int face) {
        return normals[face];
    }

    /** A point well inside a face. */
    Vector3dc centre(int face) {
        return centres[face];
    }

    /** How far a point is in front of a face's plane. */
    double height(int face, Vector3dc point) {
        return normals[face].dot(point) - offsets[face];
    }

    /** The greatest height over any face: zero on the surface, and negative inside. */
    double height(Vector3dc point) {
        return height(faceTowards(point), point);
    }

    /** The face that a point is farthest in front of. */
    int faceTowards(Vector3dc point) {
        int front = 0;
        double most = Double.NEGATIVE_INFINITY;
        for (int face = 0; face < normals.length; face++) {
            double height = height(face, point);
            if (height > most) {
                most = height;
                front = face;
            }
        }
        return front;
    }

    /** How far a point in front of a face is from its nearest edge; negative if it is beyond one, or inside. */
    double edgeClearance(Vector3dc point) {
        int front = faceTowards(point);
        double least = height(front, point) > 0 ? Double.POSITIVE_INFINITY : -1;
        for (int face = 0; face < normals.length; face++) {
            if (face != front && normals[face].dot(normals[front]) > -InternalEdgeDetector.COPLANAR) {
                least = Math.min(least, -height(face, point));
            }
        }
        return least;
    }

    /** Whether either piece may continue a face of the other. In doubt it says yes. */
    boolean mayContinue(SceneryPiece other) {
        for (int face = 0; face < normals.length; face++) {
            if (mayBeContinued(face, other)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether a neighbour has a face that is nearly parallel to one of this piece's, and whose plane may pass near it.
     */
    boolean mayBeContinued(int face, SceneryPiece neighbour) {
        if (!(neighbour instanceof ConvexSceneryPiece other)) {
            return true;
        }
        for (int theirs = 0; theirs < other.faces(); theirs++) {
            double cosine = other.normals[theirs].dot(normals[face]);
            if (cosine > InternalEdgeDetector.MAX_BEND) {
                double drop = 2 * part.boundingRadius * Math.sqrt(Math.max(0, 1 - cosine * cosine));
                if (Math.abs(other.height(theirs, centres[face])) < InternalEdgeDetector.CONTACT_RANGE + drop) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Moves a point on the surface to some depth behind each face. */
    void moveInside(Vector3d point, double depth) {
        for (int face = 0; face < normals.length; face++) {
            double excess = height(face, point) + depth;
            if (excess > 0) {
                point.fma(-excess, normals[face]);
            }
        }
    }

    /** How far a point inside can go in a direction before it is outside. */
    double exitDistance(Vector3dc point, Vector3dc direction) {
        double least = Double.POSITIVE_INFINITY;
        for (int face = 0; face < normals.length; face++) {
            double slope = normals[face].dot(direction);
            if (slope > 0) {
                least = Math.min(least, Math.max(0, -height(face, point)) / slope);
            }
        }
        return least;
    }

    @Override
    public boolean contains(Vector3dc point) {
        for (int face = 0; face < normals.length; face++) {
            if (height(face, point) > InternalEdgeDetector.FLUSH_TOLERANCE) {
                return false;
            }
        }
        return true;
    }

    @Override
    public double surfaceAlong(Vector3dc point, Vector3dc up, double below, double above, Vector3d normal) {
        double bottom = -below;
        double top = Double.POSITIVE_INFINITY;
        int topFace = 0;
        for (int face = 0; face < normals.length && bottom <= top; face++) {
            double slope = normals[face].dot(up);
            double height = height(face, point);
            if (slope > 0 && -height < top * slope) {
                top = -height / slope;
                topFace = face;
            } else if (slope < 0) {
                bottom = Math.max(bottom, -height / slope);
            } else if (slope == 0 && height > 0) {
                return Double.NaN;
            }
        }
        normal.set(normals[topFace]);
        // A thin plate above the point does not count, since there is open air between the two.
        return bottom <= top && top <= above && bottom <= InternalEdgeDetector.INSET ? top : Double.NaN;
    }

    private static List<Face> faces(Shape.Box box) {
        List<Face> faces = new ArrayList<>();
        for (int face = 0; face < 6; face++) {
            Vector3d normal = new Vector3d().setComponent(face / 2, face % 2 == 0 ? 1 : -1);
            faces.add(new Face(
                    normal,
                    normal.mul(box.x(), box.y(), box.z(), new Vector3d()).div(2)));
        }
        return faces;
    }

    private static List<Face> faces(HullShape hull) {
        float[] points = hull.points();
        int[] indices = hull.indices();
        List<Face> faces = new ArrayList<>();
        for (int i = 0; i < indices.length; i += 3) {
            Vector3d a = corner(points, indices[i]);
            Vector3d b = corner(points, indices[i + 1]);
            Vector3d c = corner(points, indices[i + 2]);
            Vector3d normal =
                    b.sub(a, new Vector3d()).cross(c.sub(a, new Vector3d())).normalize();
            if (normal.isFinite()
                    && faces.stream().noneMatch(face -> face.normal().dot(normal) > SAME_FACE)) {
                faces.add(new Face(normal, a.add(b).add(c).div(3)));
            }
        }
        return faces;
    }

    private static Vector3d corner(float[] points, int index) {
        return new Vector3d(points[3 * index], points[3 * index + 1], points[3 * index + 2]);
    }

    private record Face(Vector3d normal, Vector3d centre) {}
}
