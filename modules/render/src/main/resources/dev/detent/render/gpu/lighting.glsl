// The lighting formula of the manual: Lambert's diffuse, and the GGX highlight of glTF.
const float DIELECTRIC_REFLECTANCE = 0.04;
const float MIN_ALPHA = 0.01;
const float TONE_MAP_SHOULDER = 0.8;

struct Surface {
    vec3 base;
    float metallic;
    float roughness;
    float occlusion; // the share of the ambient light that reaches it
    vec3 normal;
    vec3 vertexNormal;
};

vec3 ambient(float up) {
    return mix(groundLight.rgb, skyLight.rgb, (1.0 + up) / 2.0);
}

float schlickWeight(float cosine) {
    float rest = clamp(1.0 - cosine, 0.0, 1.0);
    return rest * rest * rest * rest * rest;
}

float ggxSpecular(float alphaSquared, float nl, float nv, float nh) {
    float spread = nh * nh * (alphaSquared - 1.0) + 1.0;
    float masking = nl * sqrt(nv * nv * (1.0 - alphaSquared) + alphaSquared)
            + nv * sqrt(nl * nl * (1.0 - alphaSquared) + alphaSquared);
    return alphaSquared / (2.0 * spread * spread * masking);
}

vec3 reflectedLight(Surface surface, vec3 toEye) {
    vec3 normal = surface.normal;
    vec3 diffuse = surface.base * (1.0 - surface.metallic);
    vec3 specular = mix(vec3(DIELECTRIC_REFLECTANCE), surface.base, surface.metallic);
    float alpha = max(surface.roughness * surface.roughness, MIN_ALPHA);
    float gloss = 1.0 - surface.roughness;
    float nv = min(abs(dot(normal, toEye)), 1.0);

    vec3 color = diffuse * ambient(normal.y)
            + mix(specular, vec3(1.0), gloss * gloss * schlickWeight(nv))
                    * ambient(mix(reflect(-toEye, normal).y, normal.y, alpha));
    color *= surface.occlusion;
    float firstLightShadow = 1.0;
    if (SHADOWED) {
        firstLightShadow = shadowFactor(surface.vertexNormal);
    }
    for (int i = 0; i < int(lightCount); i++) {
        vec3 toLight = -lights[i].positionOrDirection.xyz;
        float range = lights[i].positionOrDirection.w;
        float strength = i == 0 ? firstLightShadow : 1.0;
        if (range > 0.0) {
            toLight = lights[i].positionOrDirection.xyz - position;
            float squared = dot(toLight, toLight);
            float reach = squared / (range * range);
            float window = max(0.0, 1.0 - reach * reach);
            strength = window * window / (1.0 + squared);
            toLight = normalize(toLight);
        }
        float nl = dot(normal, toLight);
        if (nl > 0.0) {
            vec3 halfway = normalize(toLight + toEye);
            vec3 fresnel = mix(specular, vec3(1.0), schlickWeight(dot(halfway, toEye)));
            float shine = ggxSpecular(alpha * alpha, nl, nv, clamp(dot(halfway, normal), 0.0, 1.0));
            color += strength * nl * (diffuse + shine * fresnel) * lights[i].color.rgb;
        }
    }
    return color;
}

// Compresses bright values smoothly towards 1 instead of clipping them.
vec3 toneMap(vec3 light) {
    vec3 compressed = 1.0 - (1.0 - TONE_MAP_SHOULDER) * exp((TONE_MAP_SHOULDER - light) / (1.0 - TONE_MAP_SHOULDER));
    return mix(light, compressed, greaterThan(light, vec3(TONE_MAP_SHOULDER)));
}
