layout(location = 0) in vec3 meshPosition;
layout(location = 1) in vec3 meshNormal;
layout(location = 2) in vec4 meshTangent;
layout(location = 3) in vec4 meshTexCoords;
layout(location = 4) in vec4 meshColor;
layout(location = 5) in vec4 instanceX;
layout(location = 6) in vec4 instanceY;
layout(location = 7) in vec4 instanceZ;
layout(location = 8) in vec4 instanceColor;

VARYING(0) out vec4 tint;
VARYING(1) out vec4 texCoords;

struct Vertex {
    vec3 position;
    vec3 normal;
    vec3 tangent;
    float handedness; // -1 if its joints mirror it, and otherwise 1
};

// The cofactor matrix transforms a normal as the inverse transpose does, apart from length and mirroring.
mat3 cofactors(mat3 m) {
    return mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
}

#ifdef DEFORMED
#include "deformation.glsl"
#endif

// The vertex before the instance's transform.
Vertex posedVertex() {
    Vertex vertex = Vertex(meshPosition, meshNormal, meshTangent.xyz, 1.0);
#ifdef DEFORMED
    deform(vertex);
#endif
    return vertex;
}

// Sets the outputs that material.glsl reads, and returns the vertex's position in the world.
vec4 vertexToWorld(Vertex vertex) {
    tint = meshColor * instanceColor;
    texCoords = meshTexCoords;
    return vec4(vec4(vertex.position, 1.0) * mat3x4(instanceX, instanceY, instanceZ), 1.0);
}
