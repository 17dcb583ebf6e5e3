layout(location = 0) out vec4 result;

// The scene's first row is its bottom, and the picture's is its top.
ivec2 scenePixel(ivec2 size) {
    return ivec2(gl_FragCoord.x, float(size.y) - gl_FragCoord.y);
}

// Encodes sRGB here, because a driver's own encoding may be off by one, and an unlit colour must be exact.
vec4 toSrgb(vec3 light) {
    vec3 curve = 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055;
    return vec4(mix(light * 12.92, curve, greaterThan(light, vec3(0.0031308))), 1.0);
}
