package dev.detent.render.shape;

import dev.detent.assets.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes each shape's mesh once, so that all boxes, all spheres and all capsules of one proportion share a batch. */
public final class Shapes {
    private static final int SEGMENTS = 32;
    private static final int RINGS_PER_CAP = 9;

    private final Map<Float, Mesh> capsules = new HashMap<>();
    private @Nullable Mesh cube;

    /** A cube with sides of 1. */
    public Mesh cube() {
        if (cube == null) {
            cube = makeCube();
        }
        return cube;
    }

    /** A capsule of radius 1 along Y, with the centres of its caps so far from the origin; 0 gives a sphere. */
    public Mesh capsule(float halfLength) {
        return capsules.computeIfAbsent(halfLength, Shapes::makeCapsule);
    }

    private static Mesh makeCube() {
        FloatBuffer positions = FloatBuffer.allocate(6 * 4 * 3);
        FloatBuffer normals = FloatBuffer.allocate(6 * 4 * 3);
        IntBuffer indices = IntBuffer.allocate(6 * 6);
        for (int face = 0; face < 6; face++) {
            int axis = face / 2;
            float side = face % 2 == 0 ? 1 : -1;
            for (int corner = 0; corner < 4; corner++) {
                int at = (face * 4 + corner) * 3;
                normals.put(at + axis, side);
                positions.put(at + axis, side / 2);
                positions.put(at + (axis + 1) % 3, side * (corner % 2 == 0 ? -0.5f : 0.5f));
                positions.put(at + (axis + 2) % 3, corner < 2 ? -0.5f : 0.5f);
            }
            addQuad(indices, face * 4, face * 4 + 2);
        }
        return Mesh.builder(positions.array())
                .normals(normals.array())
                .indices(indices.array())
                .build();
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

    /** Each left corner is followed by its right one. */
    private static void addQuad(IntBuffer indices, int lowerLeft, int upperLeft) {
        indices.put(lowerLeft).put(lowerLeft + 1).put(upperLeft + 1);
        indices.put(lowerLeft).put(upperLeft + 1).put(upperLeft);
    }
}
