#include "frame.glsl"
#include "material.glsl"

VARYING(2) in vec3 position;
VARYING(3) in vec3 smoothNormal;
VARYING(4) in vec4 smoothTangent;

// A joint that mirrors a triangle reverses its winding. That cannot be undone before culling, so it is done here.
const bool CULLS_BACK_FACES = (VARIANT & 32768) != 0;
#ifdef MIRRORING_JOINTS
VARYING(5) in float handedness;
#define FRONT_FACING (gl_FrontFacing == (handedness >= 0.0))
#else
#define FRONT_FACING gl_FrontFacing
#endif

BINDING(1, 2) uniform sampler2D metallicRoughnessTexture;
BINDING(1, 3) uniform sampler2D normalTexture;
BINDING(1, 4) uniform sampler2D emissiveTexture;
#ifdef OCCLUDED
BINDING(1, 5) uniform sampler2D occlusionTexture;
const bool OCCLUSION_IN_SECOND_SET = (VARIANT & 1024) != 0;
#endif

layout(location = 0) out vec4 result;

#include "shadows.glsl"
#include "lighting.glsl"

// Both the argument and the result are normals of the front face.
vec3 applyNormalMap(vec3 normal) {
    vec3 bump = texture(normalTexture, texCoord(2)).xyz * 2.0 - 1.0;
    vec3 tangent = smoothTangent.xyz - dot(smoothTangent.xyz, normal) * normal;
    if (dot(tangent, tangent) < 1e-12) {
        return normal;
    }
    tangent = normalize(tangent);
    vec3 bitangent = sign(smoothTangent.w) * cross(normal, tangent);
    return normalize(normalScale * (bump.x * tangent + bump.y * bitangent) + bump.z * normal);
}

vec3 directionToEye() {
    vec3 backwards = -vec3(viewProjection[0].z, viewProjection[1].z, viewProjection[2].z);
    return normalize(isOrthographic() ? backwards : eye.xyz - position);
}

vec3 shade(vec3 base) {
    vec3 toEye = directionToEye();
    float side = FRONT_FACING ? 1.0 : -1.0;
    vec3 front = dot(smoothNormal, smoothNormal) > 0.0 ? normalize(smoothNormal) : side * toEye;
    Surface surface = Surface(base, metallic, roughness, 1.0, side * front, side * front);
    vec3 glow = emissive;
    if (HAS_METALLIC_ROUGHNESS_TEXTURE) {
        vec4 texel = texture(metallicRoughnessTexture, texCoord(1));
        surface.roughness *= texel.g;
        surface.metallic *= texel.b;
    }
    if (HAS_NORMAL_TEXTURE) {
        surface.normal = side * applyNormalMap(front);
    }
    if (HAS_EMISSIVE_TEXTURE) {
        glow *= texture(emissiveTexture, texCoord(3)).rgb;
    }
#ifdef OCCLUDED
    float open = texture(occlusionTexture, OCCLUSION_IN_SECOND_SET ? texCoords.zw : texCoords.xy).r;
    surface.occlusion = mix(1.0, open, occlusionStrength);
#endif
    return toneMap(glow + reflectedLight(surface, toEye));
}

vec3 applyFog(vec3 color) {
    if (fogColor.a == 0.0) {
        return color;
    }
    float away = dot(eye.xyz - position, directionToEye());
    float clear = (1.0 - smoothstep(fogRanges.x, fogRanges.y, away)) * smoothstep(fogRanges.z, fogRanges.w, position.y);
    return mix(fogColor.rgb, color, clear);
}

void main() {
    vec4 base = surfaceColor();
    result = vec4(base.rgb, BLENDED ? base.a : 1.0);
    if (!UNLIT) {
        result.rgb = applyFog(shade(base.rgb));
    }
    // Discard last, since a texture's level of detail is undefined next to a discarded pixel.
    if ((MASKED && base.a < alphaCutoff) || (CULLS_BACK_FACES && !FRONT_FACING)) {
        discard;
    }
}
