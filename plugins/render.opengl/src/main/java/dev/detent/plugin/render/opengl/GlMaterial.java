package dev.detent.plugin.render.opengl;

import dev.detent.assets.Image;
import dev.detent.assets.Material;
import dev.detent.render.gpu.ShaderInputs;
import dev.detent.render.gpu.StockShader;
import dev.detent.render.gpu.TextureSlot;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.opengl.GL33C;

/** A material's uniform buffer, with its textures and shader variants looked up once. */
final class GlMaterial {
    final int unshadowedVariant;
    final int shadowedVariant;
    final int casterVariant;

    private final GlTextureCache textures;
    private final List<TextureBinding> bindings = new ArrayList<>();
    private final int uniformBuffer;

    private record TextureBinding(TextureSlot slot, Image image, int texture, int sampler) {}

    GlMaterial(Material material, GlTextureCache textures, GlUploader uploader) {
        this.textures = textures;
        unshadowedVariant = StockShader.surfaceVariant(material, false);
        shadowedVariant = StockShader.surfaceVariant(material, true);
        casterVariant = StockShader.shadowVariant(material);
        for (TextureSlot slot : TextureSlot.values()) {
            slot.of(material)
                    .ifPresent(texture -> bindings.add(new TextureBinding(
                            slot, texture.image(), textures.use(slot, texture.image()), textures.sampler(texture))));
        }
        uniformBuffer = uploader.newBuffer(
                ShaderInputs.floatsPerMaterial() * Float.BYTES,
                bytes -> ShaderInputs.writeMaterial(material, bytes.asFloatBuffer()));
    }

    /** Marks its images as used, so that this frame's sweep does not free them. */
    void keepImages() {
        for (int i = 0; i < bindings.size(); i++) {
            textures.use(bindings.get(i).slot(), bindings.get(i).image());
        }
    }

    void bind() {
        GL33C.glBindBufferBase(GL33C.GL_UNIFORM_BUFFER, GlShaderVariants.MATERIAL_BLOCK, uniformBuffer);
        for (int i = 0; i < bindings.size(); i++) {
            TextureBinding binding = bindings.get(i);
            int unit = GlShaderVariants.textureUnit(binding.slot());
            GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + unit);
            GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, binding.texture());
            GL33C.glBindSampler(unit, binding.sampler());
        }
    }

    void free() {
        GL33C.glDeleteBuffers(uniformBuffer);
    }
}
