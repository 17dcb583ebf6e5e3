// The base colour and the alpha mask, which the shadow and scene passes share.
in vec4 tint;
in vec2 texCoord;

uniform vec4 baseColor;
uniform bool textured;
uniform sampler2D baseColorTexture;
uniform float alphaCutoff;

vec3 surfaceColor() {
    // At an edge the pixel's centre may lie outside the triangle, where vertex colours overshoot.
    vec4 color = baseColor * clamp(tint, 0.0, 1.0);
    if (textured) {
        color *= texture(baseColorTexture, texCoord);
    }
    if (color.a < alphaCutoff) {
        discard;
    }
    return color.rgb;
}
