package dev.detent.assets;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Morphs and skins vertices. Colliders are made from the result, so it uses only operations that Java rounds alike on
 * every machine. An array that the pose does not change is shared with the source.
 */
final class VertexPoser {
    private static final int MATRIX = 12;

    private final MeshVertices source;
    private float[] positions;
    private float[] normals;
    private float[] tangents;
    /** Null while skinning has mirrored no vertex, which is usual. */
    private boolean @Nullable [] mirrored;

    VertexPoser(MeshVertices source, float[] jointMatrices, float[] morphWeights) {
        this.source = source;
        positions = morph(source.positions, 3, MeshVertices.MorphOffsets::positions, morphWeights);
        normals = morph(source.normals, 3, MeshVertices.MorphOffsets::normals, morphWeights);
        tangents = morph(source.tangents, 4, MeshVertices.MorphOffsets::tangents, morphWeights);
        if (source.joints.length > 0) {
            skin(jointMatrices);
        } else {
            normalizeIfMorphed(normals, source.normals, 3);
            normalizeIfMorphed(tangents, source.tangents, 4);
        }
    }

    /** Puts back each coordinate that overflowed, since a mesh is always finite. Says whether there was one. */
    boolean resetOverflows() {
        boolean any = false;
        for (int i = 0; i < positions.length; i++) {
            if (!Float.isFinite(positions[i])) {
                positions[i] = source.positions[i];
                any = true;
            }
        }
        return any;
    }

    MeshVertices vertices() {
        MeshVertices posed = new MeshVertices(positions);
        posed.normals = normals;
        posed.tangents = tangents;
        posed.colors = source.colors;
        System.arraycopy(source.texCoords, 0, posed.texCoords, 0, Mesh.TEX_COORD_SETS);
        return posed;
    }

    /** Mirroring makes a triangle clockwise, so one whose corners are mostly mirrored is turned back. */
    int[] indices(int[] unposed) {
        boolean[] flipped = mirrored;
        if (flipped == null) {
            return unposed;
        }
        int[] corners = unposed.clone();
        for (int at = 0; at < corners.length; at += 3) {
            boolean first = flipped[corners[at]];
            if (first == flipped[corners[at + 1]] ? first : flipped[corners[at + 2]]) {
                corners[at + 1] = unposed[at + 2];
                corners[at + 2] = unposed[at + 1];
            }
        }
        return corners;
    }

    private float[] morph(
            float[] base, int size, Function<MeshVertices.MorphOffsets, float[]> attribute, float[] weights) {
        float[] values = base;
        for (int target = 0; target < source.targets.size(); target++) {
            float weight = weights[target];
            float[] offsets = attribute.apply(source.targets.get(target));
            if (weight == 0 || offsets.length == 0) {
                continue;
            }
            values = values == base ? base.clone() : values;
            if (size == 3) {
                for (int i = 0; i < offsets.length; i++) {
                    values[i] += weight * offsets[i];
                }
            } else {
                for (int from = 0, to = 0; from < offsets.length; from += 3, to += size) {
                    values[to] += weight * offsets[from];
                    values[to + 1] += weight * offsets[from + 1];
                    values[to + 2] += weight * offsets[from + 2];
                }
            }
        }
        return values;
    }

    private static void normalizeIfMorphed(float[] values, float[] base, int size) {
        for (int at = 0; values != base && at < values.length; at += size) {
            putDirection(values[at], values[at + 1], values[at + 2], values, at, base);
        }
    }

    /** One pass, with the blended matrix in local variables. Its elements are named by row and column. */
    private void skin(float[] matrices) {
        float[] fromPositions = positions;
        float[] fromNormals = normals;
        float[] fromTangents = tangents;
        float[] toPositions = writable(positions, source.positions);
        float[] toNormals = writable(normals, source.normals);
        float[] toTangents = writable(tangents, source.tangents);
        int[] joints = source.joints;
        float[] weights = source.jointWeights;
        int count = source.count();
        int each = joints.length / count;
        for (int vertex = 0; vertex < count; vertex++) {
            float xx = 0;
            float xy = 0;
            float xz = 0;
            float xw = 0;
            float yx = 0;
            float yy = 0;
            float yz = 0;
            float yw = 0;
            float zx = 0;
            float zy = 0;
            float zz = 0;
            float zw = 0;
            for (int slot = each * vertex, end = slot + each; slot < end; slot++) {
                float weight = weights[slot];
                if (weight != 0) {
                    int at = MATRIX * joints[slot];
                    zw += weight * matrices[at + 11];
                    xx += weight * matrices[at];
                    xy += weight * matrices[at + 1];
                    xz += weight * matrices[at + 2];
                    xw += weight * matrices[at + 3];
                    yx += weight * matrices[at + 4];
                    yy += weight * matrices[at + 5];
                    yz += weight * matrices[at + 6];
                    yw += weight * matrices[at + 7];
                    zx += weight * matrices[at + 8];
                    zy += weight * matrices[at + 9];
                    zz += weight * matrices[at + 10];
                }
            }
            int at = 3 * vertex;
            float x = fromPositions[at];
            float y = fromPositions[at + 1];
            float z = fromPositions[at + 2];
            toPositions[at] = xx * x + xy * y + xz * z + xw;
            toPositions[at + 1] = yx * x + yy * y + yz * z + yw;
            toPositions[at + 2] = zx * x + zy * y + zz * z + zw;

            // Cofactors turn a normal as the inverse transpose does, and exist even for a joint of no size.
            float cxx = yy * zz - yz * zy;
            float cxy = yz * zx - yx * zz;
            float cxz = yx * zy - yy * zx;
            float side = 1;
            if (xx * cxx + xy * cxy + xz * cxz < 0) {
                side = -1;
                markMirrored(vertex);
            }
            x = side * fromNormals[at];
            y = side * fromNormals[at + 1];
            z = side * fromNormals[at + 2];
            putDirection(
                    cxx * x + cxy * y + cxz * z,
                    (xz * zy - xy * zz) * x + (xx * zz - xz * zx) * y + (xy * zx - xx * zy) * z,
                    (xy * yz - xz * yy) * x + (xz * yx - xx * yz) * y + (xx * yy - xy * yx) * z,
                    toNormals,
                    at,
                    source.normals);

            if (toTangents.length > 0) {
                at = 4 * vertex;
                x = fromTangents[at];
                y = fromTangents[at + 1];
                z = fromTangents[at + 2];
                putDirection(
                        xx * x + xy * y + xz * z,
                        yx * x + yy * y + yz * z,
                        zx * x + zy * y + zz * z,
                        toTangents,
                        at,
                        source.tangents);
                toTangents[at + 3] = side * fromTangents[at + 3];
            }
        }
        positions = toPositions;
        normals = toNormals;
        tangents = toTangents;
    }

    /** A morphed array is already a copy, and can be skinned in place. */
    private static float[] writable(float[] values, float[] base) {
        return values == base && base.length > 0 ? new float[base.length] : values;
    }

    private void markMirrored(int vertex) {
        if (mirrored == null) {
            mirrored = new boolean[source.count()];
        }
        mirrored[vertex] = true;
    }

    /** Stores a vector with a length of 1, or the unposed one if it has no direction. */
    private static void putDirection(float x, float y, float z, float[] dest, int at, float[] unposed) {
        float squared = x * x + y * y + z * z;
        if (squared >= Float.MIN_NORMAL && squared <= Float.MAX_VALUE) {
            float scale = 1 / (float) Math.sqrt(squared);
            dest[at] = x * scale;
            dest[at + 1] = y * scale;
            dest[at + 2] = z * scale;
        } else {
            putExtremeDirection(x, y, z, dest, at, unposed);
        }
    }

    /** Quantized meshes have tiny joint scales, whose fourth power a float cannot hold. */
    private static void putExtremeDirection(double x, double y, double z, float[] dest, int at, float[] unposed) {
        double length = Math.sqrt(x * x + y * y + z * z);
        boolean usable = length > 0 && Double.isFinite(length);
        dest[at] = usable ? (float) (x / length) : unposed[at];
        dest[at + 1] = usable ? (float) (y / length) : unposed[at + 1];
        dest[at + 2] = usable ? (float) (z / length) : unposed[at + 2];
    }
}
