// The bits of a variant, as StockShader sets them.
const bool UNLIT = (VARIANT & 1) != 0;
const bool MASKED = (VARIANT & 2) != 0;
const bool BLENDED = (VARIANT & 4) != 0;
const bool SHADOWED = (VARIANT & 8) != 0;
const bool HAS_BASE_COLOR_TEXTURE = (VARIANT & 16) != 0;
const bool HAS_METALLIC_ROUGHNESS_TEXTURE = (VARIANT & 32) != 0;
const bool HAS_NORMAL_TEXTURE = (VARIANT & 64) != 0;
const bool HAS_EMISSIVE_TEXTURE = (VARIANT & 128) != 0;

BLOCK(1, 0) uniform Material {
    vec4 baseColor;
    vec3 emissive;
    float occlusionStrength;
    vec4 texCoordSets; // 0 or 1 for each texture, in the order of their bindings
    float metallic;
    float roughness;
    float normalScale;
    float alphaCutoff;
};
BINDING(1, 1) uniform sampler2D baseColorTexture;

VARYING(0) in vec4 tint;
VARYING(1) in vec4 texCoords;

vec2 texCoord(int slot) {
    return texCoordSets[slot] == 0.0 ? texCoords.xy : texCoords.zw;
}

vec4 surfaceColor() {
    // At an edge the pixel's centre may lie outside the triangle, where vertex colours overshoot.
    vec4 color = baseColor * clamp(tint, 0.0, 1.0);
    if (HAS_BASE_COLOR_TEXTURE) {
        color *= texture(baseColorTexture, texCoord(0));
    }
    return color;
}
