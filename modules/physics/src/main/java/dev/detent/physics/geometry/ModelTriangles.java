package dev.detent.physics.geometry;

import dev.detent.assets.Model;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.joml.Vector3f;

/** Gathers the triangles of all of a model's parts into one pair of arrays, in the model's own space. */
public final class ModelTriangles {
    /** Three coordinates for each point. */
    public final float[] points;

    /** Three points for each triangle. */
    public final int[] indices;

    /** Throws {@link IllegalArgumentException} if the model is too large for a shape. */
    public ModelTriangles(Model model) {
        long pointCount = model.parts().stream()
                .mapToLong(part -> part.mesh().vertexCount())
                .sum();
        if (Math.max(pointCount, model.triangleCount()) > TriangleMesh.LIMIT) {
            throw new IllegalArgumentException("a shape can have at most " + TriangleMesh.LIMIT
                    + " points and as many triangles, but the model has " + pointCount + " and "
                    + model.triangleCount());
        }
        FloatBuffer allPoints = FloatBuffer.allocate(3 * (int) pointCount);
        IntBuffer allIndices = IntBuffer.allocate(3 * (int) model.triangleCount());
        model.parts().forEach(part -> append(part, allPoints, allIndices));
        points = allPoints.array();
        indices = allIndices.array();
    }

    private static void append(Model.Part part, FloatBuffer allPoints, IntBuffer allIndices) {
        int first = allPoints.position() / 3;
        Vector3f point = new Vector3f();
        for (FloatBuffer own = part.mesh().positions(); own.hasRemaining(); ) {
            point.set(own.get(), own.get(), own.get()).mulPosition(part.transform());
            allPoints.put(point.x).put(point.y).put(point.z);
        }
        boolean mirrored = part.transform().determinant3x3() < 0;
        for (IntBuffer own = part.mesh().indices(); own.hasRemaining(); ) {
            int a = first + own.get();
            int b = first + own.get();
            allIndices.put(mirrored ? b : a).put(mirrored ? a : b).put(first + own.get());
        }
    }
}
