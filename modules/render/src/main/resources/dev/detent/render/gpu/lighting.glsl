// The lighting formula of the manual: Lambert's diffuse, and the GGX highlight of glTF.
const float PLAIN_REFLECTANCE = 0.04;
const float LEAST_ALPHA = 0.01;
const float SHOULDER = 0.8;

struct Surface {
    vec3 base;
    float metallic;
    float roughness;
    vec3 normal;
    vec3 unbumpedNormal;
};

vec3 ambient(float up) {
    return mix(groundLight.rgb, skyLight.rgb, (1.0 + up) / 2.0);
}

float grazing(float cosine) {
    float rest = clamp(1.0 - cosine, 0.0, 1.0);
    return rest * rest * rest * rest * rest;
}

float highlight(float alphaSquared, float nl, float nv, float nh) {
    float spread = nh * nh * (alphaSquared - 1.0) + 1.0;
    float masking = nl * sqrt(nv * nv * (1.0 - alphaSquared) + alphaSquared)
            + nv * sqrt(nl * nl * (1.0 - alphaSquared) + alphaSquared);
    return alphaSquared / (2.0 * spread * spread * masking);
}

vec3 reflected(Surface surface, vec3 toEye) {
    vec3 normal = surface.normal;
    vec3 diffuse = surface.base * (1.0 - surface.metallic);
    vec3 specular = mix(vec3(PLAIN_REFLECTANCE), surface.base, surface.metallic);
    float alpha = max(surface.roughness * surface.roughness, LEAST_ALPHA);
    float gloss = 1.0 - surface.roughness;
    float nv = min(abs(dot(normal, toEye)), 1.0);

    vec3 color = diffuse * ambient(normal.y)
            + mix(specular, vec3(1.0), gloss * gloss * grazing(nv))
                    * ambient(mix(reflect(-toEye, normal).y, normal.y, alpha));
    float firstShare = 1.0;
    if (SHADOWED) {
        firstShare = sunlight(surface.unbumpedNormal);
    }
    for (int i = 0; i < int(lightCount); i++) {
        vec3 toLight = -lights[i].place.xyz;
        float range = lights[i].place.w;
        float strength = i == 0 ? firstShare : 1.0;
        if (range > 0.0) {
            toLight = lights[i].place.xyz - position;
            float squared = dot(toLight, toLight);
            float reach = squared / (range * range);
            float window = max(0.0, 1.0 - reach * reach);
            strength = window * window / (1.0 + squared);
            toLight = normalize(toLight);
        }
        float nl = dot(normal, toLight);
        if (nl > 0.0) {
            vec3 halfway = normalize(toLight + toEye);
            vec3 fresnel = mix(specular, vec3(1.0), grazing(dot(halfway, toEye)));
            float shine = highlight(alpha * alpha, nl, nv, clamp(dot(halfway, normal), 0.0, 1.0));
            color += strength * nl * (diffuse + shine * fresnel) * lights[i].color.rgb;
        }
    }
    return color;
}

// Bends the brightest values towards 1 instead of cutting them off.
vec3 soften(vec3 light) {
    vec3 bent = 1.0 - (1.0 - SHOULDER) * exp((SHOULDER - light) / (1.0 - SHOULDER));
    return mix(light, bent, greaterThan(light, vec3(SHOULDER)));
}
