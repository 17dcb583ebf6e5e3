package dev.detent.plugin.physics.physx;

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
    private final SceneryLookup index;
    private final Quaterniond rotation;
    private final long vertices;
    private final long triangles;
    private final int triangleCount;
    private final boolean shortIndices;

    MeshSceneryPiece(ColliderPart part, SceneryLookup index) {
        this.part = part;
        this.index = index;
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
        return NativeArguments.read(PxVec3.wrapPointer(vertices + 3L * Float.BYTES * vertex), dest)
                .rotate(rotation)
                .add(part.position);
    }

    @Override
    public boolean contains(Vector3dc point) {
        return false;
    }

    @Override
    public double surfaceAlong(Vector3dc point, Vector3dc up, double below, double above, Vector3d normal) {
        // With no inside to tell by, a point far below the surface may well be in the open.
        double start = Math.min(above, InternalEdgeDetector.CONTACT_RANGE);
        return start - index.castDown(part, point, up, start, start + below, normal);
    }

    private int vertexAt(long place) {
        if (!shortIndices) {
            return NativeMemory.readInt(triangles + place * Integer.BYTES);
        }
        // Reading the word that ends with this index never goes past the array's end.
        return place == 0
                ? NativeMemory.readInt(triangles) & 0xffff
                : NativeMemory.readInt(triangles + (place - 1) * Short.BYTES) >>> Short.SIZE;
    }
}
