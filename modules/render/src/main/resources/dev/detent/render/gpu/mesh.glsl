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

// Sets the outputs that material.glsl reads, and returns the vertex's position in the world.
vec4 vertexToWorld() {
    tint = meshColor * instanceColor;
    texCoords = meshTexCoords;
    return vec4(vec4(meshPosition, 1.0) * mat3x4(instanceX, instanceY, instanceZ), 1.0);
}
