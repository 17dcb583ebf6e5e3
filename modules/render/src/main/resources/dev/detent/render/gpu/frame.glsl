struct Light {
    vec4 color;
    vec4 positionOrDirection; // a sun's direction and 0, or a point light's position and range
};

BLOCK(0, 0) uniform Frame {
    mat4 viewProjection;
    mat4 shadowProjections[MAX_SHADOW_MAPS];
    vec4 shadowTexelSizes;
    vec4 eye; // w is the distance to the near plane
    vec4 skyLight;
    vec4 groundLight;
    vec4 fogColor; // alpha is 1, or 0 if there is no fog
    vec4 fogRanges; // near, far, bottom, top
    vec2 pictureSize;
    float lightCount;
    float shadowMapCount;
    Light lights[MAX_LIGHTS];
};

// An orthographic projection gives every point the same w.
bool isOrthographic() {
    return vec3(viewProjection[0].w, viewProjection[1].w, viewProjection[2].w) == vec3(0.0);
}
