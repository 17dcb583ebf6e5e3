package dev.detent.render.component;

import dev.detent.assets.Mesh;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Builds the meshes of the built-in shapes. Equal shapes share one mesh, and so one batch. */
final class PrimitiveMeshes {
    private static final int SEGMENTS = 32;
    private static final int RINGS_PER_CAP = 9;

    /** Code can ask for new shapes without end, so a mesh is kept only while something else uses it. */
    private final Map<Object, CachedMesh> meshes = new HashMap<>();

    private final ReferenceQueue<Mesh> unused = new ReferenceQueue<>();

    private static final class CachedMesh extends WeakReference<Mesh> {
        final Object shape;

        CachedMesh(Object shape, Mesh mesh, ReferenceQueue<Mesh> queue) {
            super(mesh, queue);
            this.shape = shape;
        }
    }

    private record BoxShape(Vector3fc size, float bevel) {}

    /** A box whose edges are rounded with the radius {@code bevel}, which may be 0. */
    Mesh box(Vector3fc size, float bevel) {
        return shared(new BoxShape(new Vector3f(size), bevel), PrimitiveMeshes::makeBox);
    }

    /** A capsule of radius 1 along Y, whose caps are centred {@code halfLength} from the origin. 0 gives a sphere. */
    Mesh capsule(float halfLength) {
        return shared(halfLength, PrimitiveMeshes::makeCapsule);
    }

    Mesh cylinder(CylinderShape cylinder) {
        return shared(cylinder, CylinderShape::mesh);
    }

    Mesh heightField(HeightGrid field) {
        return shared(field, HeightGrid::mesh);
    }

    private <S> Mesh shared(S shape, Function<S, Mesh> make) {
        while (unused.poll() instanceof CachedMesh gone) {
            meshes.remove(gone.shape, gone);
        }
        CachedMesh cached = meshes.get(shape);
        Mesh mesh = cached == null ? null : cached.get();
        if (mesh == null) {
            mesh = make.apply(shape);
            meshes.remove(shape);
            meshes.put(shape, new CachedMesh(shape, mesh, unused));
        }
        return mesh;
    }

    /** Each face is a grid of vertices. Each vertex is a corner of a smaller box, moved out along its normal. */
    private static Mesh makeBox(BoxShape box) {
        int lines = box.bevel() > 0 ? 4 : 2;
        FloatBuffer positions = FloatBuffer.allocate(6 * lines * lines * 3);
        FloatBuffer normals = FloatBuffer.allocate(positions.capacity());
        IntBuffer indices = IntBuffer.allocate(6 * (lines - 1) * (lines - 1) * 6);
        Vector3f inner = box.size().div(2, new Vector3f()).sub(new Vector3f(box.bevel()));
        for (int vertex = 0; vertex < 6 * lines * lines; vertex++) {
            int column = vertex % lines;
            int row = vertex / lines % lines;
            int face = vertex / (lines * lines);
            float side = face % 2 == 0 ? 1 : -1;
            float across = side * (column - (lines - 1) / 2f);
            float up = row - (lines - 1) / 2f;
            Vector3f corner = onFace(face / 2, side, Math.signum(across), Math.signum(up));
            Vector3f normal = onFace(face / 2, side, (int) across, (int) up).normalize();
            corner.mul(inner).fma(box.bevel(), normal);
            positions.put(corner.x).put(corner.y).put(corner.z);
            normals.put(normal.x).put(normal.y).put(normal.z);
            if (row > 0 && column < lines - 1) {
                addQuad(indices, vertex - lines, vertex);
            }
        }
        return Mesh.builder(positions.array())
                .normals(normals.array())
                .indices(indices.array())
                .build();
    }

    private static Vector3f onFace(int axis, float out, float across, float up) {
        return new Vector3f()
                .setComponent(axis, out)
                .setComponent((axis + 1) % 3, across)
                .setComponent((axis + 2) % 3, up);
    }

    private static Mesh makeCapsule(float halfLength) {
        int rings = 2 * RINGS_PER_CAP;
        FloatBuffer positions = FloatBuffer.allocate(rings * (SEGMENTS + 1) * 3);
        FloatBuffer normals = FloatBuffer.allocate(positions.capacity());
        IntBuffer indices = IntBuffer.allocate((rings - 1) * SEGMENTS * 6);
        for (int ring = 0; ring < rings; ring++) {
            // The equator comes twice, once for each cap.
            boolean upper = ring >= RINGS_PER_CAP;
            double latitude = Math.PI * ((upper ? ring - 1 : ring) / (rings - 2.0) - 0.5);
            for (int segment = 0; segment <= SEGMENTS; segment++) {
                double longitude = 2 * Math.PI * (segment % SEGMENTS) / SEGMENTS;
                float x = (float) (Math.cos(latitude) * Math.sin(longitude));
                float y = (float) Math.sin(latitude);
                float z = (float) (Math.cos(latitude) * Math.cos(longitude));
                normals.put(x).put(y).put(z);
                positions.put(x).put(y + (upper ? halfLength : -halfLength)).put(z);
                if (ring > 0 && segment < SEGMENTS) {
                    int vertex = ring * (SEGMENTS + 1) + segment;
                    addQuad(indices, vertex - SEGMENTS - 1, vertex);
                }
            }
        }
        return Mesh.builder(positions.array())
                .normals(normals.array())
                .indices(indices.array())
                .build();
    }

    /** The right-hand vertex of each row has the index after the left-hand one. */
    private static void addQuad(IntBuffer indices, int lowerLeft, int upperLeft) {
        indices.put(lowerLeft).put(lowerLeft + 1).put(upperLeft + 1);
        indices.put(lowerLeft).put(upperLeft + 1).put(upperLeft);
    }
}
