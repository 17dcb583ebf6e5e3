package dev.detent.render.batch;

import dev.detent.assets.Mesh;
import dev.detent.assets.MorphTarget;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.function.Function;

/** What must be done alike for all vertex attributes of a mesh. */
final class MeshAttributes {
    private MeshAttributes() {}

    static boolean isDeformed(Mesh mesh) {
        return mesh.jointsPerVertex() > 0 || !mesh.morphTargets().isEmpty();
    }

    /** Copies a mesh with new indices. Normals and tangents go through one function, and the rest through the other. */
    static Mesh remap(
            Mesh mesh,
            int[] indices,
            Function<FloatBuffer, float[]> values,
            Function<FloatBuffer, float[]> directions) {
        Mesh.Builder copy = Mesh.builder(values.apply(mesh.positions()))
                .normals(directions.apply(mesh.normals()))
                .tangents(directions.apply(mesh.tangents()))
                .colors(values.apply(mesh.colors()))
                .indices(indices);
        for (int set = 0; set < Mesh.TEX_COORD_SETS; set++) {
            copy.texCoordSet(set, values.apply(mesh.texCoords(set)));
        }
        if (mesh.jointsPerVertex() > 0) {
            copy.joints(remapJoints(mesh.joints(), values), values.apply(mesh.jointWeights()));
        }
        for (MorphTarget target : mesh.morphTargets()) {
            copy.addMorphTarget(
                    values.apply(target.positions()),
                    directions.apply(target.normals()),
                    directions.apply(target.tangents()));
        }
        return copy.build();
    }

    private static int[] remapJoints(IntBuffer joints, Function<FloatBuffer, float[]> values) {
        FloatBuffer asFloats = FloatBuffer.allocate(joints.limit());
        for (int i = 0; i < joints.limit(); i++) {
            asFloats.put(i, (float) joints.get(i));
        }
        float[] remapped = values.apply(asFloats);
        int[] result = new int[remapped.length];
        Arrays.setAll(result, i -> (int) remapped[i]);
        return result;
    }
}
