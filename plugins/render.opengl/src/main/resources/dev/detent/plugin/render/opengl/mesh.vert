layout(location = 0) in vec3 meshPosition;
layout(location = 1) in vec3 meshNormal;
layout(location = 2) in vec2 meshTexCoord;
layout(location = 3) in vec4 meshColor;
layout(location = 4) in mat3x4 instanceRows;
layout(location = 7) in vec4 instanceColor;

uniform mat4 viewProjection;

// Not "centroid": llvmpipe then interpolates points off the surface, which speckles edges with shadow.
out vec3 position;
out vec3 smoothNormal;
out vec4 tint;
out vec2 texCoord;

void main() {
    position = vec4(meshPosition, 1.0) * instanceRows;
    smoothNormal = normalize(inverse(mat3(instanceRows)) * meshNormal);
    tint = meshColor * instanceColor;
    texCoord = meshTexCoord;
    gl_Position = viewProjection * vec4(position, 1.0);
}
