// The base colour and the alpha mask, which the shadow and scene passes share.
centroid in vec4 tint;
in vec2 texCoord;

uniform vec4 baseColor;
uniform bool textured;
uniform sampler2D baseColorTexture;
uniform float alphaCutoff;

vec3 surfaceColor() {
    vec4 color = baseColor * tint;
    if (textured) {
        color *= texture(baseColorTexture, texCoord);
    }
    if (color.a < alphaCutoff) {
        discard;
    }
    return color.rgb;
}
