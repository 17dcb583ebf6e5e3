package dev.detent.plugin.assets.gltf;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import java.util.Arrays;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Turns glTF primitives that have passed the {@link ModelSizeCheck} into meshes, not yet posed. */
final class GltfMeshDecoder {
    private final GltfMaterialReader materials;
    private final MorphTargetReader targets;
    /**
     * Scratch space for {@link #renumber}: for each element of the accessors, its vertex's new index plus 1, or 0 if it
     * is unused. It is cleared and reused, so that many small primitives can share one large accessor cheaply.
     */
    private int[] renumbered = {};

    /** It has a highest joint exactly if it is skinned. */
    record DecodedPart(
            GltfPrimitive primitive,
            Mesh mesh,
            Material material,
            JointAttributeReader.@Nullable HighestJoint highestJoint) {}

    GltfMeshDecoder(GltfMaterialReader materials, MorphTargetReader targets) {
        this.materials = materials;
        this.targets = targets;
    }

    DecodedPart decode(GltfPrimitive primitive, PosedMesh.UnposedMesh unposed) {
        GltfMaterialReader.MappedMaterial mapped =
                materials.material(primitive.data().get("material"));
        Material material = mapped.material();
        int[] corners = primitive.corners();
        int[] sources = renumber(corners, primitive.vertexCount());
        VertexAttributeReader attributes = new VertexAttributeReader(primitive, unposed.baked(), sources);
        float[] positions = attributes.positions();
        float[] normals = attributes.normals();
        boolean needsTangents = normals.length > 0 && material.normalTexture().isPresent();
        float[] tangents = needsTangents ? usableTangents(attributes.tangents(), normals) : new float[0];
        Mesh.Builder mesh = Mesh.builder(positions)
                .indices(corners)
                .normals(normals)
                .tangents(tangents)
                .colors(attributes.colors());
        for (int set = 0; set < mapped.mappings().size(); set++) {
            mesh.texCoordSet(set, attributes.texCoords(mapped.mappings().get(set)));
        }
        material.normalTexture().ifPresent(normalMap -> mesh.tangentsFrom(normalMap.texCoordSet()));
        targets.addTo(mesh, unposed.mesh(), primitive, attributes, tangents.length > 0);
        JointAttributeReader.HighestJoint highest =
                unposed.isSkinned(primitive) ? new JointAttributeReader(primitive).addTo(mesh, sources) : null;
        try {
            return new DecodedPart(primitive, mesh.build(), material, highest);
        } catch (IllegalArgumentException e) {
            throw primitive.error(String.valueOf(e.getMessage()));
        }
    }

    /** Renumbers the indices in place, in order of first use. Returns each new vertex's element in the accessors. */
    private int[] renumber(int[] corners, int elements) {
        if (renumbered.length < elements) {
            renumbered = new int[Math.max(elements, Math.min(2 * renumbered.length, GltfLimits.VERTICES))];
        }
        int[] sources = new int[Math.min(elements, corners.length)];
        int used = 0;
        for (int i = 0; i < corners.length; i++) {
            int source = corners[i];
            if (renumbered[source] == 0) {
                sources[used++] = source;
                renumbered[source] = used;
            }
            corners[i] = renumbered[source] - 1;
        }
        for (int vertex = 0; vertex < used; vertex++) {
            renumbered[sources[vertex]] = 0;
        }
        return Arrays.copyOf(sources, used);
    }

    /** Some exporters write zero or NaN tangents. Then all are dropped, so that the mesh computes its own. */
    private static float[] usableTangents(float[] tangents, float[] normals) {
        Vector3d normal = new Vector3d();

        for (int vertex = 0; 4 * vertex < tangents.length; vertex++) {
            normal.set(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2])
                    .cross(tangents[4 * vertex], tangents[4 * vertex + 1], tangents[4 * vertex + 2]);
            float side = (float) normal.lengthSquared() * tangents[4 * vertex + 3];
            if (side == 0 || !Float.isFinite(side)) {
                return new float[0];
            }
            tangents[4 * vertex + 3] = Math.signum(side);
        }
        return tangents;
    }
}
