package dev.detent.plugin.render.opengl;

import dev.detent.assets.Image;
import dev.detent.assets.Material;
import dev.detent.assets.Texture;
import dev.detent.render.gpu.ShaderInputs;
import dev.detent.render.gpu.TextureSlot;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.opengl.GL33C;

/** A material's uniform buffer, with its textures looked up once. */
final class GlMaterial {
    private final GlTextureCache textures;
    private final List<TextureBinding> bindings = new ArrayList<>();
    private final int uniformBuffer;

    /** The image has the colour space of the slot. */
    private record TextureBinding(int unit, TextureSlot slot, Image image, int texture, int sampler) {}

    GlMaterial(Material material, GlTextureCache textures, GlUploader uploader) {
        this.textures = textures;
        for (TextureSlot slot : TextureSlot.values()) {
            slot.of(material).ifPresent(texture -> add(GlShaderVariants.textureUnit(slot), slot, texture));
        }
        material.occlusionTexture()
                .ifPresent(texture -> add(GlShaderVariants.OCCLUSION_UNIT, TextureSlot.NORMAL, texture));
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
            int unit = binding.unit();
            GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + unit);
            GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, binding.texture());
            GL33C.glBindSampler(unit, binding.sampler());
        }
    }

    void free() {
        GL33C.glDeleteBuffers(uniformBuffer);
    }

    private void add(int unit, TextureSlot slot, Texture texture) {
        Image image = texture.image();
        bindings.add(new TextureBinding(unit, slot, image, textures.use(slot, image), textures.sampler(texture)));
    }
}
