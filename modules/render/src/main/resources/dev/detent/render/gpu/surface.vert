#include "frame.glsl"
#include "mesh.glsl"

// Not "centroid": llvmpipe then interpolates points off the surface, which speckles edges with shadow.
VARYING(2) out vec3 position;
VARYING(3) out vec3 smoothNormal;
VARYING(4) out vec4 smoothTangent;

const bool REVERSED_DEPTH = (VARIANT & 256) != 0;

vec3 safeNormalize(vec3 direction) {
    return direction * inversesqrt(max(dot(direction, direction), 1e-36));
}

void main() {
    vec4 inWorld = vertexToWorld();
    vec3 x = instanceX.xyz;
    vec3 y = instanceY.xyz;
    vec3 z = instanceZ.xyz;
    // The cofactor matrix transforms a normal as the inverse transpose does, apart from length and mirroring.
    mat3 cofactors = mat3(cross(y, z), cross(z, x), cross(x, y));
    float mirror = dot(x, cofactors[0]) < 0.0 ? -1.0 : 1.0;
    position = inWorld.xyz;
    smoothNormal = mirror * safeNormalize(meshNormal * cofactors);
    smoothTangent = vec4(safeNormalize(meshTangent.xyz * mat3(x, y, z)), mirror * meshTangent.w);
    vec4 projected = viewProjection * inWorld;
    // The projected z has already lost precision, so the reversed depth is computed from w, where w varies.
    float reversed = isOrthographic() ? (1.0 - projected.z) / 2.0 : eye.w;
    gl_Position = REVERSED_DEPTH ? vec4(projected.xy, reversed, projected.w) : toClip(projected);
}
