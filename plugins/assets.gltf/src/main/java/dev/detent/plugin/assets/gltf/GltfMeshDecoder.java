package dev.detent.plugin.assets.gltf;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3d;

/** Turns glTF primitives that have passed the {@link ModelSizeCheck} into meshes: morphed first, and then skinned. */
final class GltfMeshDecoder {
    private final GltfDocument document;
    private final GltfNodeTree nodes;
    private final GltfMaterialReader materials;
    private final Map<Integer, SkinDeformer> skins = new HashMap<>();

    /**
     * Scratch space for {@link #renumber}: for each element of the accessors, its vertex's new index plus 1, or 0 if it
     * is unused. It is cleared and reused, so that many small primitives can share one large accessor cheaply.
     */
    private int[] renumbered = {};

    /** A skinned mesh is in the model's space, and any other in its node's. */
    record DecodedPart(Mesh mesh, Material material, boolean skinned) {}

    GltfMeshDecoder(GltfDocument document, GltfNodeTree nodes, GltfMaterialReader materials) {
        this.document = document;
        this.nodes = nodes;
        this.materials = materials;
    }

    DecodedPart decode(GltfPrimitive primitive, PosedMesh posed) {
        GltfMaterialReader.MappedMaterial mapped =
                materials.material(primitive.data().get("material"));
        Material material = mapped.material();
        int[] corners = primitive.corners();
        int[] sources = renumber(corners, primitive.vertexCount());
        VertexAttributeReader attributes = new VertexAttributeReader(primitive, posed, sources);
        float[] positions = attributes.positions();
        float[] normals = attributes.normals();
        boolean needsTangents = normals.length > 0 && material.normalTexture().isPresent();
        float[] tangents = needsTangents ? usableTangents(attributes.tangents(), normals) : new float[0];
        if (posed.isSkinned(primitive)) {
            skins.computeIfAbsent(
                            posed.skin().orElseThrow(),
                            skin -> new SkinDeformer(skin, document, nodes, primitive.accessors()))
                    .deform(primitive, corners, sources, positions, normals, tangents);
        }
        Mesh.Builder mesh = Mesh.builder(positions)
                .indices(corners)
                .normals(normals)
                .tangents(tangents)
                .colors(attributes.colors());
        for (int set = 0; set < mapped.mappings().size(); set++) {
            mesh.texCoordSet(set, attributes.texCoords(mapped.mappings().get(set)));
        }
        material.normalTexture().ifPresent(normalMap -> mesh.tangentsFrom(normalMap.texCoordSet()));
        try {
            return new DecodedPart(mesh.build(), material, posed.isSkinned(primitive));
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
        Vector3d tangent = new Vector3d();
        for (int vertex = 0; 4 * vertex < tangents.length; vertex++) {
            PackedVectors.get(normals, 3 * vertex, normal).cross(PackedVectors.get(tangents, 4 * vertex, tangent));
            float side = (float) normal.lengthSquared() * tangents[4 * vertex + 3];
            if (side == 0 || !Float.isFinite(side)) {
                return new float[0];
            }
            tangents[4 * vertex + 3] = Math.signum(side);
        }
        return tangents;
    }
}
