package dev.detent.plugin.assets.gltf;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector2f;
import org.joml.Vector3d;

/** Turns primitives that have passed the {@link SizeCheck} into meshes: morphed first, and then skinned. */
final class MeshDecoder {
    private final Document document;
    private final NodeTree nodes;
    private final Accessors accessors;
    private final Materials materials;
    private final Map<Integer, Skin> skins = new HashMap<>();

    /**
     * For each element of a primitive's accessors, one more than its vertex in the mesh. It is all zeros between
     * primitives, so that many of them can pick from one large accessor, each at the cost of its own size.
     */
    private int[] renumbered = {};

    /** A skinned mesh is in the model's space, and any other in its node's. */
    record Decoded(Mesh mesh, Material material, boolean skinned) {}

    MeshDecoder(Document document, NodeTree nodes, Accessors accessors, Materials materials) {
        this.document = document;
        this.nodes = nodes;
        this.accessors = accessors;
        this.materials = materials;
    }

    Decoded decode(Primitive primitive, PosedMesh posed) {
        Materials.Surface surface = materials.surface(primitive.data().get("material"));
        Material material = surface.material();
        int[] corners = primitive.corners(accessors);
        int[] sources = renumber(corners, primitive.vertexCount(accessors));
        VertexAttributes attributes = new VertexAttributes(primitive, posed, accessors, sources);
        float[] positions = attributes.positions();
        float[] normals = attributes.normals();
        boolean needsTangents = normals.length > 0 && material.normalTexture().isPresent();
        float[] tangents = needsTangents ? usableTangents(attributes.tangents(), normals) : new float[0];
        if (posed.isSkinned(primitive)) {
            skins.computeIfAbsent(posed.skin().orElseThrow(), skin -> new Skin(skin, document, nodes, accessors))
                    .deform(primitive, new PrimitiveArrays(corners, sources, positions, normals, tangents));
        }
        Mesh.Builder mesh = Mesh.builder(positions)
                .indices(corners)
                .normals(normals)
                .tangents(tangents)
                .colors(attributes.colors());
        for (int set = 0; set < surface.mappings().size(); set++) {
            mesh.texCoordSet(set, texCoords(attributes, surface.mappings().get(set)));
        }
        material.normalTexture().ifPresent(bumps -> mesh.tangentsFrom(bumps.texCoordSet()));
        try {
            return new Decoded(mesh.build(), material, posed.isSkinned(primitive));
        } catch (IllegalArgumentException e) {
            throw primitive.error(String.valueOf(e.getMessage()));
        }
    }

    /** Numbers the vertices that corners use, in the order of first use, and gives each one's number before. */
    private int[] renumber(int[] corners, int elements) {
        if (renumbered.length < elements) {
            renumbered = new int[Math.max(elements, Math.min(2 * renumbered.length, Limits.VERTICES))];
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

    /** Exporters write zeros and NaN, and then none is kept, so that all are worked out. */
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

    private static float[] texCoords(VertexAttributes attributes, Mapping mapping) {
        float[] texCoords = attributes.texCoords(mapping.set());
        Vector2f point = new Vector2f();
        for (int at = 0; at < texCoords.length; at += 2) {
            mapping.transform().transformPosition(texCoords[at], texCoords[at + 1], point);
            texCoords[at] = point.x;
            texCoords[at + 1] = point.y;
        }
        return texCoords;
    }
}
