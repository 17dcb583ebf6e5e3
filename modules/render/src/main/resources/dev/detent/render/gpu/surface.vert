#include "frame.glsl"
#include "mesh.glsl"

// Not "centroid": llvmpipe then interpolates points off the surface, which speckles edges with shadow.
VARYING(2) out vec3 position;
VARYING(3) out vec3 smoothNormal;
VARYING(4) out vec4 smoothTangent;
#ifdef MIRRORING_JOINTS
VARYING(5) out float handedness;
#endif

const bool REVERSED_DEPTH = (VARIANT & 256) != 0;

vec3 safeNormalize(vec3 direction) {
    return direction * inversesqrt(max(dot(direction, direction), 1e-36));
}

void main() {
    Vertex vertex = posedVertex();
    vec4 inWorld = vertexToWorld(vertex);
    mat3 rows = mat3(instanceX.xyz, instanceY.xyz, instanceZ.xyz);
    mat3 normalRows = cofactors(rows);
    float mirror = dot(rows[0], normalRows[0]) < 0.0 ? -1.0 : 1.0;
    position = inWorld.xyz;
    smoothNormal = mirror * safeNormalize(vertex.normal * normalRows);
    smoothTangent = vec4(safeNormalize(vertex.tangent * rows), mirror * vertex.handedness * meshTangent.w);
#ifdef MIRRORING_JOINTS
    handedness = vertex.handedness;
#endif
    vec4 projected = viewProjection * inWorld;
    // The projected z has already lost precision, so the reversed depth is computed from w, where w varies.
    float reversed = isOrthographic() ? (1.0 - projected.z) / 2.0 : eye.w;
    gl_Position = REVERSED_DEPTH ? vec4(projected.xy, reversed, projected.w) : toClip(projected);
}
