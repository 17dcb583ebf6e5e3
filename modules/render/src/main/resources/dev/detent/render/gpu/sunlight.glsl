BINDING(0, 1) uniform sampler2DArrayShadow shadowDepths;

// The share of the first light that reaches this point.
float sunlight(vec3 normal) {
    float texel = 1.0 / float(textureSize(shadowDepths, 0).x);
    // The look-up moves off the surface, which would otherwise shadow itself.
    float facing = dot(normal, lights[0].place.xyz);
    float lift = 0.5 + 2.5 * sqrt(max(0.0, 1.0 - facing * facing));
    vec4 lookUp = vec4(0.0, 0.0, -1.0, 0.0);
    for (int i = MAX_SHADOW_MAPS - 1; i >= 0; i--) {
        vec3 point = (shadowProjections[i] * vec4(position + lift * shadowTexelSizes[i] * normal, 1.0)).xyz;
        if (float(i) < shadowMapCount && max(abs(point.x), abs(point.y)) < 1.0 - 2.0 * SHADOW_BORDER * texel) {
            lookUp = vec4(point.xy * 0.5 + 0.5, i, min(point.z * 0.5 + 0.5, 1.0));
        }
    }
    // A box three texels wide spans four. Each blended look-up weighs two of them in each direction.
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
