package dev.detent.assets.cache;

import dev.detent.assets.Bounds;
import dev.detent.assets.Image;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.MorphTarget;
import dev.detent.assets.Texture;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3fc;
import org.joml.Vector4fc;

/** Saves meshes, materials and images by their content. Their builders check what is read. */
final class SavedAssetData {
    static final List<SavedType<?>> TYPES = List.of(
            SavedType.of("assets.mesh", Mesh.class, SavedAssetData::writeMesh, SavedAssetData::readMesh),
            SavedType.of("assets.target", MorphTarget.class, SavedAssetData::writeTarget, SavedAssetData::readTarget),
            SavedType.of("assets.bounds", Bounds.class, SavedAssetData::writeBounds, SavedAssetData::readBounds),
            SavedType.of(
                    "assets.material", Material.class, SavedAssetData::writeMaterial, SavedAssetData::readMaterial),
            SavedType.of("assets.texture", Texture.class, SavedAssetData::writeTexture, SavedAssetData::readTexture),
            SavedType.of("assets.image", Image.class, SavedAssetData::writeImage, SavedAssetData::readImage));

    private SavedAssetData() {}

    private static void writeMesh(SaveWriter out, Mesh mesh) {
        out.floats("positions", floats(mesh.positions()));
        out.floats("normals", floats(mesh.normals()));
        out.floats("tangents", floats(mesh.tangents()));
        out.floats("colors", floats(mesh.colors()));
        out.floats("texCoords0", floats(mesh.texCoords(0)));
        out.floats("texCoords1", floats(mesh.texCoords(1)));
        out.ints("indices", ints(mesh.indices()));
        if (mesh.jointsPerVertex() > 0) {
            out.ints("joints", ints(mesh.joints()));
            out.floats("jointWeights", floats(mesh.jointWeights()));
        }
        if (!mesh.morphTargets().isEmpty()) {
            out.sections("morphTargets", mesh.morphTargets(), SavedAssetData::writeTarget);
        }
    }

    /** A mesh always has normals, and without them the builder would make a vertex of every index. */
    private static Mesh readMesh(SaveReader in) {
        float[] positions = in.anyFloats("positions");
        float[] firstSet = in.anyFloats("texCoords0");
        Mesh.Builder mesh = Mesh.builder(positions);
        if (in.has("joints")) {
            mesh.joints(in.ints("joints"), in.anyFloats("jointWeights"));
        }
        if (in.has("morphTargets")) {
            in.sections("morphTargets")
                    .forEach(target -> mesh.addMorphTarget(
                            target.anyFloats("positions"), target.anyFloats("normals"), target.anyFloats("tangents")));
        }
        return mesh.normals(in.finiteFloats("normals", positions.length))
                .tangents(in.anyFloats("tangents"))
                .colors(in.anyFloats("colors"))
                .texCoordSet(0, firstSet)
                .texCoordSet(1, in.anyFloats("texCoords1"))
                // One that was saved without tangents had an empty set to compute them from.
                .tangentsFrom(firstSet.length == 0 ? 0 : 1)
                .indices(in.ints("indices"))
                .build();
    }

    private static void writeTarget(SaveWriter out, MorphTarget target) {
        out.floats("positions", floats(target.positions()));
        out.floats("normals", floats(target.normals()));
        out.floats("tangents", floats(target.tangents()));
    }

    /** Only a mesh can make a target, so this builds one with no triangles. */
    private static MorphTarget readTarget(SaveReader in) {
        float[] positions = in.anyFloats("positions");
        float[] normals = in.anyFloats("normals");
        float[] tangents = in.anyFloats("tangents");
        float[] zeros = new float[Math.max(positions.length, Math.max(normals.length, tangents.length))];
        return Mesh.builder(zeros)
                .normals(zeros)
                .tangents(new float[zeros.length / 3 * 4])
                .indices()
                .addMorphTarget(positions, normals, tangents)
                .build()
                .morphTargets()
                .get(0);
    }

    private static void writeBounds(SaveWriter out, Bounds bounds) {
        Vector3fc min = bounds.min();
        Vector3fc max = bounds.max();
        out.floats("corners", min.x(), min.y(), min.z(), max.x(), max.y(), max.z());
    }

    private static Bounds readBounds(SaveReader in) {
        return Mesh.builder(in.finiteFloats("corners", 6))
                .indices(0, 1, 1)
                .build()
                .bounds();
    }

    private static void writeMaterial(SaveWriter out, Material material) {
        Vector4fc base = material.baseColor();
        Vector3fc emissive = material.emissive();
        out.floats("baseColor", base.x(), base.y(), base.z(), base.w());
        out.floats("emissive", emissive.x(), emissive.y(), emissive.z());
        out.number("metallic", material.metallic());
        out.number("roughness", material.roughness());
        out.number("normalScale", material.normalScale());
        out.constant("alphaMode", material.alphaMode());
        out.number("alphaCutoff", material.alphaCutoff());
        out.flag("doubleSided", material.isDoubleSided());
        out.flag("unlit", material.isUnlit());
        out.object("baseColorTexture", material.baseColorTexture().orElse(null));
        out.object(
                "metallicRoughnessTexture", material.metallicRoughnessTexture().orElse(null));
        out.object("normalTexture", material.normalTexture().orElse(null));
        out.object("emissiveTexture", material.emissiveTexture().orElse(null));
        out.object("occlusionTexture", material.occlusionTexture().orElse(null));
        out.number("occlusionStrength", material.occlusionStrength());
    }

    private static Material readMaterial(SaveReader in) {
        float[] base = in.finiteFloats("baseColor", 4);
        float[] emissive = in.finiteFloats("emissive", 3);
        Material.Builder material = Material.builder()
                .baseColor(base[0], base[1], base[2], base[3])
                .emissive(emissive[0], emissive[1], emissive[2])
                .metallic(in.finiteFloat("metallic"))
                .roughness(in.finiteFloat("roughness"))
                .normalScale(in.finiteFloat("normalScale"))
                .alphaMode(in.constant("alphaMode", Material.AlphaMode.class))
                .alphaCutoff(in.finiteFloat("alphaCutoff"))
                .doubleSided(in.flag("doubleSided"))
                .unlit(in.flag("unlit"));
        texture(in, "baseColorTexture").ifPresent(material::baseColorTexture);
        texture(in, "metallicRoughnessTexture").ifPresent(material::metallicRoughnessTexture);
        texture(in, "normalTexture").ifPresent(material::normalTexture);
        texture(in, "emissiveTexture").ifPresent(material::emissiveTexture);
        texture(in, "occlusionTexture").ifPresent(material::occlusionTexture);
        if (in.has("occlusionStrength")) {
            material.occlusionStrength(in.finiteFloat("occlusionStrength"));
        }
        return material.build();
    }

    private static Optional<Texture> texture(SaveReader in, String name) {
        return Optional.ofNullable(in.objectOrNull(name, Texture.class));
    }

    private static void writeTexture(SaveWriter out, Texture texture) {
        out.object("image", texture.image());
        out.constant("wrapU", texture.wrapU());
        out.constant("wrapV", texture.wrapV());
        out.flag("smooth", texture.isSmooth());
        out.flag("smoothWhenShrunk", texture.isSmoothWhenShrunk());
        out.flag("mipmaps", texture.hasMipmaps());
        out.flag("blendsMipmaps", texture.blendsMipmaps());
        out.number("texCoordSet", texture.texCoordSet());
    }

    private static Texture readTexture(SaveReader in) {
        return Texture.of(in.object("image", Image.class))
                .withWrap(in.constant("wrapU", Texture.Wrap.class), in.constant("wrapV", Texture.Wrap.class))
                .withSmoothing(in.flag("smooth"), in.flag("smoothWhenShrunk"))
                .withMipmaps(in.flag("mipmaps"))
                .withMipmapBlending(in.flag("blendsMipmaps"))
                .withTexCoordSet(in.integer("texCoordSet", 0, Mesh.TEX_COORD_SETS - 1));
    }

    private static void writeImage(SaveWriter out, Image image) {
        ByteBuffer pixels = ByteBuffer.allocate(4 * image.width() * image.height());
        image.copyRgba(pixels);
        out.number("width", image.width());
        out.number("height", image.height());
        out.bytes("rgba", pixels.array());
    }

    private static Image readImage(SaveReader in) {
        int most = Integer.MAX_VALUE / 4;
        return Image.ofRgba(
                in.integer("width", 1, most), in.integer("height", 1, most), ByteBuffer.wrap(in.bytes("rgba")));
    }

    private static int[] ints(IntBuffer buffer) {
        int[] values = new int[buffer.remaining()];
        buffer.get(values);
        return values;
    }

    private static float[] floats(FloatBuffer buffer) {
        float[] values = new float[buffer.remaining()];
        buffer.get(values);
        return values;
    }
}
