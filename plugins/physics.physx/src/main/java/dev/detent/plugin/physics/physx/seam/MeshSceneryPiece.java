package dev.detent.plugin.physics.physx.seam;

import dev.detent.plugin.physics.physx.body.ColliderPart;
import dev.detent.plugin.physics.physx.body.NativeMemory;
import dev.detent.plugin.physics.physx.body.SceneryPiece;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import physx.common.PxVec3;
import physx.geometry.PxTriangleMesh;
import physx.geometry.PxTriangleMeshFlagEnum;
import physx.geometry.PxTriangleMeshGeometry;

/** A mesh of scenery. Its triangles are read from PhysX's cooked copy, whose order its contacts refer to. */
final class MeshSceneryPiece implements SceneryPiece {
    private final ColliderPart part;
    private final SceneryLookup lookup;
    private final Quaterniond rotation;
    private final long vertices;
    private final long triangles;
    private final int triangleCount;
    private final boolean shortIndices;

    MeshSceneryPiece(ColliderPart part, SceneryLookup lookup) {
        this.part = part;
        this.lookup = lookup;
        rotation = new Quaterniond(part.rotation).normalize();
        PxTriangleMesh mesh = PxTriangleMeshGeometry.wrapPointer(
                        part.pxShape.getGeometry().getAddress())
                .getTriangleMesh();
        vertices = mesh.getVertices().getAddress();
        triangles = mesh.getTriangles().getAddress();
        triangleCount = mesh.getNbTriangles();
        shortIndices = mesh.getTriangleMeshFlags().isSet(PxTriangleMeshFlagEnum.e16_BIT_INDICES);
    }

    @Override
    public ColliderPart part() {
        return part;
    }

    boolean has(int triangle) {
        return triangle >= 0 && triangle < triangleCount;
    }

    /** One of a triangle's three corners, counter-clockwise from its front. */
    Vector3d corner(int triangle, int corner, Vector3d dest) {
        long vertex = vertexAt(3L * triangle + corner);
        return NativeMemory.read(PxVec3.wrapPointer(vertices + 3L * Float.BYTES * vertex), dest)
                .rotate(rotation)
                .add(part.position);
    }

    @Override
    public boolean contains(Vector3dc point) {
        return false;
    }

    @Override
    public double surfaceAlong(Vector3dc point, Vector3dc up, double below, double above, Vector3d normal) {
        // A mesh has no inside, so a point far below its surface may be in open air. The ray starts near the point.
        double start = Math.min(above, InternalEdgeDetector.CONTACT_RANGE);
        return start - lookup.castDown(part, point, up, start, start + below, normal);
    }

    private int vertexAt(long position) {
        if (!shortIndices) {
            return NativeMemory.readInt(triangles + position * Integer.BYTES);
        }
        // Reading the word that ends with this index never goes past the array's end.
        return position == 0
                ? NativeMemory.readInt(triangles) & 0xffff
                : NativeMemory.readInt(triangles + (position - 1) * Short.BYTES) >>> Short.SIZE;
    }
}
