BINDING(0, 1) uniform sampler2DArrayShadow shadowDepths;

// The fraction of the first light that reaches this point: 0 in full shadow, and 1 outside it.
float shadowFactor(vec3 normal) {
    float texel = 1.0 / float(textureSize(shadowDepths, 0).x);
    // Offset the look-up along the normal, or the surface would shadow itself.
    float facing = dot(normal, lights[0].positionOrDirection.xyz);
    float normalOffset = 0.5 + 2.5 * sqrt(max(0.0, 1.0 - facing * facing));
    vec4 lookUp = vec4(0.0, 0.0, -1.0, 0.0);
    for (int i = MAX_SHADOW_MAPS - 1; i >= 0; i--) {
        vec3 point = (shadowProjections[i] * vec4(position + normalOffset * shadowTexelSizes[i] * normal, 1.0)).xyz;
        if (float(i) < shadowMapCount && max(abs(point.x), abs(point.y)) < 1.0 - 2.0 * SHADOW_BORDER * texel) {
            lookUp = vec4(point.xy * 0.5 + 0.5, i, min(point.z * 0.5 + 0.5, 1.0));
        }
    }
    // A box filter three texels wide touches four. Each bilinear look-up weighs two of them on each axis.
    vec2 inTexels = lookUp.xy / texel - 0.5;
    vec2 fraction = fract(inTexels);
    vec2 lowWeight = 2.0 - fraction;
    vec2 highWeight = 1.0 + fraction;
    vec2 low = (floor(inTexels) - 0.5 + 1.0 / lowWeight) * texel;
    vec2 high = (floor(inTexels) + 1.5 + fraction / highWeight) * texel;
    float lit = lowWeight.x * lowWeight.y * texture(shadowDepths, vec4(low, lookUp.zw))
            + highWeight.x * lowWeight.y * texture(shadowDepths, vec4(high.x, low.y, lookUp.zw))
            + lowWeight.x * highWeight.y * texture(shadowDepths, vec4(low.x, high.y, lookUp.zw))
            + highWeight.x * highWeight.y * texture(shadowDepths, vec4(high, lookUp.zw));
    return lookUp.z < 0.0 ? 1.0 : lit / 9.0;
}
