package dev.detent.plugin.render.software;

import dev.detent.assets.Material;
import dev.detent.render.Draw;
import dev.detent.render.gpu.TextureSlot;
import org.joml.Vector4f;

/** A draw call together with the samplers of its material's textures. */
final class PreparedDraw {
    final TextureSampler baseColor;
    final TextureSampler metallicRoughness;
    final TextureSampler normal;
    final TextureSampler emissive;
    final TextureSampler occlusion;

    private final Draw draw;
    private final boolean textured;

    PreparedDraw(Draw draw, MipmapCache mipmaps, int samplesAcross) {
        this.draw = draw;
        Material material = draw.batch().material();
        baseColor = new TextureSampler(material, TextureSlot.BASE_COLOR, mipmaps, samplesAcross);
        metallicRoughness = new TextureSampler(material, TextureSlot.METALLIC_ROUGHNESS, mipmaps, samplesAcross);
        normal = new TextureSampler(material, TextureSlot.NORMAL, mipmaps, samplesAcross);
        emissive = new TextureSampler(material, TextureSlot.EMISSIVE, mipmaps, samplesAcross);
        occlusion = new TextureSampler(material.occlusionTexture(), TextureSlot.NORMAL, mipmaps, samplesAcross);
        textured = !material.textures().isEmpty();
    }

    Draw draw() {
        return draw;
    }

    Material material() {
        return draw.batch().material();
    }

    boolean isTextured() {
        return textured;
    }

    boolean isMasked() {
        return material().alphaMode() != Material.AlphaMode.OPAQUE;
    }

    Vector4f baseColor(double[] vertex, Vector4f dest) {
        int at = VertexLayout.COLOR;
        return baseColor
                .sample(vertex, dest)
                .mul((float) vertex[at], (float) vertex[at + 1], (float) vertex[at + 2], (float) vertex[at + 3]);
    }
}
