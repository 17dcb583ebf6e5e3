package dev.detent.assets;

import java.util.Arrays;
import java.util.function.UnaryOperator;

/**
 * The attributes of a mesh's vertices, each empty or complete. Arrays are replaced, never changed, so copies share
 * them.
 */
final class MeshVertices {
    private static final float[] NONE = {};

    final float[] positions;
    final float[][] texCoords = new float[Mesh.TEX_COORD_SETS][];
    float[] normals = NONE;
    float[] tangents = NONE;
    float[] colors = NONE;

    MeshVertices(float[] positions) {
        this.positions = positions;
        Arrays.fill(texCoords, NONE);
    }

    int count() {
        return positions.length / 3;
    }

    MeshVertices copy() {
        return map(UnaryOperator.identity());
    }

    /** The given vertices in the given order; one may be named several times. */
    MeshVertices select(int[] sources) {
        return map(values -> {
            if (values.length == 0) {
                return NONE;
            }
            int size = values.length / count();
            float[] selected = new float[sources.length * size];
            for (int i = 0; i < sources.length; i++) {
                System.arraycopy(values, sources[i] * size, selected, i * size, size);
            }
            return selected;
        });
    }

    void validate() {
        validate("positions", positions, 3);
        validate("normals", normals, 3);
        validate("tangents", tangents, 4);
        validate("colours", colors, 4);
        for (float[] set : texCoords) {
            validate("texture coordinates", set, 2);
        }
    }

    private void validate(String what, float[] values, int size) {
        if (values.length != 0 && values.length != size * count()) {
            throw new IllegalArgumentException(
                    "the " + what + " have " + values.length + " numbers, not " + size * count());
        }
        for (float value : values) {
            if (!Float.isFinite(value)) {
                throw new IllegalArgumentException("the " + what + " hold " + value);
            }
        }
    }

    private MeshVertices map(UnaryOperator<float[]> change) {
        MeshVertices result = new MeshVertices(change.apply(positions));
        result.normals = change.apply(normals);
        result.tangents = change.apply(tangents);
        result.colors = change.apply(colors);
        Arrays.setAll(result.texCoords, set -> change.apply(texCoords[set]));
        return result;
    }
}
