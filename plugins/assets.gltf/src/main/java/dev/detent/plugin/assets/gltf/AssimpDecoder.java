package dev.detent.plugin.assets.gltf;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.Mesh;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.lwjgl.PointerBuffer;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/** Has Assimp turn checked primitives into indexed triangles. */
final class AssimpDecoder {
    private AssimpDecoder() {}

    /** Assimp's C interface keeps its last error in one global, so imports take turns. */
    static synchronized Map<Primitive, Mesh> decode(List<Primitive> primitives) {
        Map<Primitive, Mesh> meshes = new IdentityHashMap<>();
        if (primitives.isEmpty()) {
            return meshes;
        }
        AIScene scene = importCopy(primitives);
        try {
            PointerBuffer pointers = requireNonNull(scene.mMeshes());
            for (int i = 0; i < scene.mNumMeshes(); i++) {
                AIMesh mesh = AIMesh.create(pointers.get(i));
                Primitive primitive =
                        primitives.get(Integer.parseInt(mesh.mName().dataString()));
                meshes.put(primitive, convert(mesh, primitive));
            }
            return meshes;
        } finally {
            Assimp.aiReleaseImport(scene);
        }
    }

    private static AIScene importCopy(List<Primitive> primitives) {
        ByteBuffer file = CheckedCopy.of(primitives, MemoryUtil::memAlloc);
        try {
            AIScene scene = Assimp.aiImportFileFromMemory(file, Assimp.aiProcess_Triangulate, "glb");
            if (scene == null) {
                throw new IllegalArgumentException("Assimp cannot decode its geometry: " + Assimp.aiGetErrorString());
            }
            return scene;
        } finally {
            MemoryUtil.memFree(file);
        }
    }

    private static Mesh convert(AIMesh mesh, Primitive primitive) {
        int vertices = mesh.mNumVertices();
        IntBuffer indices = IntBuffer.allocate(3 * mesh.mNumFaces());
        mesh.mFaces().forEach(face -> indices.put(face.mIndices()));
        Mesh.Builder builder =
                Mesh.builder(floats(mesh.mVertices().address(), 3 * vertices)).indices(indices.array());
        AIVector3D.Buffer normals = mesh.mNormals();
        if (normals != null) {
            builder.normals(floats(normals.address(), 3 * vertices));
            tangents(mesh, normals).ifPresent(builder::tangents);
        }
        for (int i = 0; i < primitive.texCoordSets().size(); i++) {
            int set = primitive.texCoordSets().get(i);
            float[] uvw = floats(requireNonNull(mesh.mTextureCoords(i)).address(), 3 * vertices);
            builder.texCoordSet(
                    set, texCoords(uvw, primitive.surface().mappings().get(set)));
        }
        primitive.surface().material().normalTexture().ifPresent(bumps -> builder.tangentsFrom(bumps.texCoordSet()));
        AIColor4D.Buffer colors = mesh.mColors(0);
        if (colors != null) {
            builder.colors(colors(floats(colors.address(), 4 * vertices), primitive));
        }
        return builder.build();
    }

    /** Assimp gives a bitangent in place of its sign. Exporters write zeros and NaN, and then none of them is kept. */
    private static Optional<float[]> tangents(AIMesh mesh, AIVector3D.Buffer normals) {
        AIVector3D.Buffer tangents = mesh.mTangents();
        AIVector3D.Buffer bitangents = mesh.mBitangents();
        if (tangents == null || bitangents == null) {
            return Optional.empty();
        }
        FloatBuffer result = FloatBuffer.allocate(4 * mesh.mNumVertices());
        for (int i = 0; i < mesh.mNumVertices(); i++) {
            Vector3f tangent = vector(tangents.get(i));
            float side = vector(normals.get(i)).cross(tangent).dot(vector(bitangents.get(i)));
            if (side == 0 || !Float.isFinite(side)) {
                return Optional.empty();
            }
            result.put(tangent.x).put(tangent.y).put(tangent.z).put(Math.signum(side));
        }
        return Optional.of(result.array());
    }

    private static Vector3f vector(AIVector3D value) {
        return new Vector3f(value.x(), value.y(), value.z());
    }

    /** Assimp gives three numbers a vertex, with V turned over. */
    private static float[] texCoords(float[] uvw, Mapping mapping) {
        FloatBuffer result = FloatBuffer.allocate(uvw.length / 3 * 2);
        Vector2f point = new Vector2f();
        for (int i = 0; i < uvw.length; i += 3) {
            mapping.transform().transformPosition(uvw[i], 1 - uvw[i + 1], point);
            result.put(point.x).put(point.y);
        }
        return result.array();
    }

    /** Assimp leaves alpha at 0 where the file has none. */
    private static float[] colors(float[] rgba, Primitive primitive) {
        if (requireNonNull(primitive.attributes().get("COLOR_0")).type().equals("VEC3")) {
            for (int alpha = 3; alpha < rgba.length; alpha += 4) {
                rgba[alpha] = 1;
            }
        }
        return rgba;
    }

    private static float[] floats(long address, int count) {
        float[] values = new float[count];
        MemoryUtil.memFloatBuffer(address, count).get(values);
        return values;
    }
}
