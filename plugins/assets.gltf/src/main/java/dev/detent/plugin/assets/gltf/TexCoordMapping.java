package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;

/**
 * Which of the file's sets of texture coordinates a texture uses, and the transform that is baked into the mesh's copy
 * of that set.
 */
record TexCoordMapping(int set, Matrix3x2fc transform) {
    /** Reads a material's reference to a texture, which glTF calls a {@code textureInfo}. */
    static TexCoordMapping of(Data textureInfo) {
        Data transform = textureInfo.get("extensions").get(UnsupportedFeatures.TEXTURE_TRANSFORM);
        float[] offset = transform.get("offset").or(Data.numbers(0, 0)).asFloats(2);
        float[] scale = transform.get("scale").or(Data.numbers(1, 1)).asFloats(2);
        return new TexCoordMapping(
                transform.get("texCoord").or(textureInfo.get("texCoord")).or(0).asInt(0, Integer.MAX_VALUE),
                new Matrix3x2f()
                        .translate(offset[0], offset[1])
                        .rotate(-transform.get("rotation").or(0).asFloat())
                        .scale(scale[0], scale[1]));
    }
}
