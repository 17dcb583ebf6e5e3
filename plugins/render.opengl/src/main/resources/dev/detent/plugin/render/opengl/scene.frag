// The lighting formula of the manual.
const float PLAIN_REFLECTANCE = 0.04;
const float SHOULDER = 0.8;

struct Light {
    vec3 color;
    vec3 place; // a sun's direction, or a point light's position
    float range; // 0 for a sun
};

struct ShadowMap {
    mat4 viewProjection;
    float texelSize;
};

in vec3 position;
in vec3 smoothNormal;

uniform vec3 eye;
uniform vec3 skyLight;
uniform vec3 groundLight;
uniform int lightCount;
uniform Light lights[MAX_LIGHTS];
uniform int shadowMapCount;
uniform ShadowMap shadowMaps[MAX_SHADOW_MAPS];
uniform sampler2DArrayShadow shadowDepths;

uniform bool unlit;
uniform float metallic;
uniform float roughness;
uniform vec3 emissive;

out vec4 result;

// Nine blended look-ups, a texel apart.
float filtered(vec3 point, int layer, float texel) {
    float lit = 0.0;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            lit += texture(shadowDepths, vec4(point.xy + vec2(x, y) * texel, layer, min(point.z, 1.0)));
        }
    }
    return lit / 9.0;
}

float sunlight(vec3 normal, float facing) {
    float texel = 1.0 / float(textureSize(shadowDepths, 0).x);
    // The look-up moves off the surface, which would otherwise shadow itself.
    float lift = 0.5 + 2.5 * sqrt(max(0.0, 1.0 - facing * facing));
    for (int i = 0; i < shadowMapCount; i++) {
        vec3 point = (shadowMaps[i].viewProjection * vec4(position + lift * shadowMaps[i].texelSize * normal, 1.0)).xyz;
        if (max(abs(point.x), abs(point.y)) < 1.0 - 2.0 * SHADOW_BORDER * texel) {
            return filtered(point * 0.5 + 0.5, i, texel);
        }
    }
    return 1.0;
}

vec3 ambient(float up) {
    return mix(groundLight, skyLight, (1.0 + up) / 2.0);
}

// Bends the brightest values towards 1 instead of cutting them off.
vec3 soften(vec3 light) {
    vec3 bent = 1.0 - (1.0 - SHOULDER) * exp((SHOULDER - light) / (1.0 - SHOULDER));
    return mix(light, bent, greaterThan(light, vec3(SHOULDER)));
}

void main() {
    vec3 base = surfaceColor();
    if (unlit) {
        result = vec4(base, 1.0);
        return;
    }
    vec3 toEye = normalize(eye - position);
    vec3 normal = length(smoothNormal) > 0.0 ? normalize(gl_FrontFacing ? smoothNormal : -smoothNormal) : toEye;
    vec3 diffuse = base * (1.0 - metallic);
    vec3 specular = mix(vec3(PLAIN_REFLECTANCE), base, metallic);
    float alpha = max(roughness * roughness, 0.04);
    float shininess = 2.0 / (alpha * alpha) - 1.0;

    vec3 color = emissive + diffuse * ambient(normal.y) + specular * ambient(reflect(-toEye, normal).y);
    for (int i = 0; i < lightCount; i++) {
        vec3 toLight = -lights[i].place;
        float strength = 1.0;
        if (lights[i].range > 0.0) {
            toLight = lights[i].place - position;
            float squared = dot(toLight, toLight);
            float reach = squared / (lights[i].range * lights[i].range);
            float window = max(0.0, 1.0 - reach * reach);
            strength = window * window / (1.0 + squared);
            toLight = normalize(toLight);
        }
        float facing = dot(normal, toLight);
        if (facing > 0.0) {
            strength *= facing * (i == 0 ? sunlight(normal, facing) : 1.0);
            float aligned = max(0.0, dot(normalize(toLight + toEye), normal));
            float highlight = (shininess + 8.0) / 8.0 * pow(aligned, shininess);
            color += strength * (diffuse + highlight * specular) * lights[i].color;
        }
    }
    result = vec4(soften(color), 1.0);
}
