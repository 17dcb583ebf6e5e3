#include "frame.glsl"
#include "mesh.glsl"

#ifdef VULKAN
layout(push_constant) uniform Pass {
    int shadowMap;
};
#else
uniform int shadowMap;
#endif

void main() {
    gl_Position = toClip(shadowProjections[shadowMap] * vertexToWorld(posedVertex()));
}
