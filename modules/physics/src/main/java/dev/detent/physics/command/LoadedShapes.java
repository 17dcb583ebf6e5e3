package dev.detent.physics.command;

import dev.detent.physics.CompoundShape;
import dev.detent.physics.HeightField;
import dev.detent.physics.HullShape;
import dev.detent.physics.MeshShape;
import dev.detent.physics.Shape;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Scales the shapes of one load, once for each scale. A scale takes a few bytes of a save, but a whole copy of a mesh
 * in the SDK and in the backend, so the copies may take no more than half the heap.
 */
final class LoadedShapes {
    // Rough sizes in the SDK and a backend together.
    private static final long MESH_TRIANGLE_BYTES = 64;
    private static final long HULL_TRIANGLE_BYTES = 512;
    private static final long PART_BYTES = 512;

    private record ScaledShape(Shape shape, Vector3fc scale) {}

    private final Map<ScaledShape, Shape> copies = new HashMap<>();
    private final long heapBytes;
    private long usedBytes;

    LoadedShapes(long heapBytes) {
        this.heapBytes = heapBytes;
    }

    /** @throws IllegalArgumentException if the shape cannot take the scale, or there are too many copies */
    Shape scaled(Shape shape, Vector3fc scale) {
        return copies.computeIfAbsent(new ScaledShape(shape, new Vector3f(scale)), key -> {
            usedBytes += bytesOf(shape);
            if (usedBytes > heapBytes / 2) {
                throw new IllegalArgumentException("the scaled copies of meshes, hulls and compounds need more than"
                        + " half the JVM's heap of " + (heapBytes >> 20) + " MiB; give it more with -Xmx, as in"
                        + " DETENT_JAVA_OPTS=-Xmx8g");
            }
            return shape.scaled(scale);
        });
    }

    private static long bytesOf(Shape shape) {
        if (shape instanceof MeshShape mesh) {
            return MESH_TRIANGLE_BYTES * mesh.indices().length / 3;
        } else if (shape instanceof HeightField field) {
            return MESH_TRIANGLE_BYTES * 2 * field.rows() * field.columns();
        } else if (shape instanceof HullShape hull) {
            return HULL_TRIANGLE_BYTES * hull.indices().length / 3;
        } else if (shape instanceof CompoundShape compound) {
            return compound.parts().stream()
                    .mapToLong(part -> PART_BYTES + bytesOf(part.shape()))
                    .sum();
        }
        return 0;
    }
}
