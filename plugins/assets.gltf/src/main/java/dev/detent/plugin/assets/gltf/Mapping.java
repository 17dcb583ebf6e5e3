package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;

/** One of the file's sets of texture coordinates, and the transform that is baked into a mesh's copy of it. */
record Mapping(int set, Matrix3x2fc transform) {
    /** The mapping of a material's use of a texture. */
    static Mapping of(Data use) {
        Data transform = use.get("extensions").get(Features.TEXTURE_TRANSFORM);
        float[] offset = transform.get("offset").or(Data.numbers(0, 0)).asFloats(2);
        float[] scale = transform.get("scale").or(Data.numbers(1, 1)).asFloats(2);
        return new Mapping(
                transform.get("texCoord").or(use.get("texCoord")).or(0).asInt(0, Integer.MAX_VALUE),
                new Matrix3x2f()
                        .translate(offset[0], offset[1])
                        .rotate(-transform.get("rotation").or(0).asFloat())
                        .scale(scale[0], scale[1]));
    }
}
