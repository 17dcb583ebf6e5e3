package dev.detent.render.gpu;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Texture;
import dev.detent.render.Batch;
import dev.detent.render.Fog;
import dev.detent.render.Light;
import dev.detent.render.ShadowMap;
import dev.detent.render.Snapshot;
import java.nio.FloatBuffer;
import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Writes the data that the {@link StockShader}s read: vertices, and the std140 uniform blocks {@code Frame} and
 * {@code Material}. Each method appends to its buffer. The sizes are methods and not constants, because they will grow
 * with the shaders. Safe on any thread.
 */
public final class ShaderInputs {
    private static final int VEC4 = 4;
    private static final int MAT4 = 16;
    private static final double MIN_NEAR_DISTANCE = 1e-12;

    private ShaderInputs() {}

    /**
     * The number of floats in each vertex attribute, by location from 0. The instance data follows as four more
     * locations of four floats each, as {@link Batch#copyInstances} writes it.
     */
    public static List<Integer> vertexAttributes() {
        return List.of(3, 3, 4, 4, 4);
    }

    /** The number of floats that {@link #writeVertices} writes for each vertex. */
    public static int floatsPerVertex() {
        return vertexAttributes().stream().mapToInt(size -> size).sum();
    }

    /** The number of floats that {@link #writeFrame} writes. */
    public static int floatsPerFrame() {
        return MAT4 * (1 + Light.MAX_SHADOW_MAPS) + VEC4 * (7 + 2 * Snapshot.MAX_LIGHTS);
    }

    /** The number of floats that {@link #writeMaterial} writes. */
    public static int floatsPerMaterial() {
        return 4 * VEC4;
    }

    /**
     * Interleaves position, normal, tangent, both sets of texture coordinates and colour. Missing ones get defaults.
     */
    public static void writeVertices(Mesh mesh, FloatBuffer dest) {
        FloatBuffer positions = mesh.positions();
        FloatBuffer normals = mesh.normals();
        FloatBuffer tangents = mesh.tangents();
        FloatBuffer firstTexCoords = mesh.texCoords(0);
        FloatBuffer secondTexCoords = mesh.texCoords(1);
        FloatBuffer colors = mesh.colors();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            copyAttribute(positions, 3, 0, dest);
            copyAttribute(normals, 3, 0, dest);
            copyAttribute(tangents, 4, 0, dest);
            copyAttribute(firstTexCoords, 2, 0, dest);
            copyAttribute(secondTexCoords, 2, 0, dest);
            copyAttribute(colors, 4, 1, dest);
        }
    }

    /** Writes the uniform block {@code Frame}. */
    public static void writeFrame(Snapshot snapshot, FloatBuffer dest) {
        int end = dest.position() + floatsPerFrame();
        List<ShadowMap> maps = snapshot.shadowMaps();
        put(snapshot.viewProjection(), dest);
        for (int i = 0; i < Light.MAX_SHADOW_MAPS; i++) {
            put(i < maps.size() ? maps.get(i).viewProjection() : snapshot.viewProjection(), dest);
        }
        for (int i = 0; i < VEC4; i++) {
            dest.put(i < maps.size() ? maps.get(i).texelSize() : 0);
        }
        put(snapshot.eye(), nearDistance(snapshot), dest);
        put(snapshot.skyLight(), 0, dest);
        put(snapshot.groundLight(), 0, dest);
        put(snapshot.fog().orElse(null), dest);
        dest.put(snapshot.width()).put(snapshot.height());
        dest.put(snapshot.lights().size()).put(maps.size());
        for (Light light : snapshot.lights()) {
            boolean sun = light.kind() == Light.Kind.SUN;
            put(light.color(), 0, dest);
            put(sun ? light.direction() : light.position(), sun ? 0 : light.range(), dest);
        }
        while (dest.position() < end) {
            dest.put(0);
        }
    }

    /** Writes the uniform block {@code Material}. */
    public static void writeMaterial(Material material, FloatBuffer dest) {
        for (int i = 0; i < VEC4; i++) {
            dest.put(material.baseColor().get(i));
        }
        put(material.emissive(), material.occlusionStrength(), dest);
        for (TextureSlot slot : TextureSlot.values()) {
            dest.put(slot.of(material).map(Texture::texCoordSet).orElse(0));
        }
        dest.put(material.metallic()).put(material.roughness());
        dest.put(material.normalScale()).put(material.alphaCutoff());
    }

    /** Far from the origin, rounding can put a very close near plane behind the eye. */
    private static float nearDistance(Snapshot snapshot) {
        Matrix4fc m = snapshot.viewProjection();
        Vector3d normal = new Vector3d(m.m02(), m.m12(), m.m22()).add(m.m03(), m.m13(), m.m23());
        Vector3fc eye = snapshot.eye();
        double behind = normal.dot(eye.x(), eye.y(), eye.z()) + m.m32() + m.m33();
        return (float) Math.max(-behind / normal.length(), MIN_NEAR_DISTANCE);
    }

    private static void copyAttribute(FloatBuffer from, int floats, float missing, FloatBuffer dest) {
        for (int i = 0; i < floats; i++) {
            dest.put(from.hasRemaining() ? from.get() : missing);
        }
    }

    private static void put(@Nullable Fog fog, FloatBuffer dest) {
        if (fog == null) {
            for (int i = 0; i < 2 * VEC4; i++) {
                dest.put(0);
            }
        } else {
            put(fog.color(), 1, dest);
            dest.put(fog.near()).put(fog.far()).put(fog.bottom()).put(fog.top());
        }
    }

    private static void put(Vector3fc vector, float w, FloatBuffer dest) {
        dest.put(vector.x()).put(vector.y()).put(vector.z()).put(w);
    }

    private static void put(Matrix4fc matrix, FloatBuffer dest) {
        for (int i = 0; i < MAT4; i++) {
            dest.put(matrix.get(i / VEC4, i % VEC4));
        }
    }
}
