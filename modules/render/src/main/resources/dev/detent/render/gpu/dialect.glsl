// Hides the differences between OpenGL 3.3 and Vulkan. Vulkan's compilers define VULKAN.
#ifdef VULKAN
#define BINDING(s, b) layout(set = s, binding = b)
#define BLOCK(s, b) layout(std140, set = s, binding = b)
#define VARYING(n) layout(location = n)
#define VERTEX_INDEX gl_VertexIndex
vec4 toClip(vec4 point) {
    return vec4(point.xy, (point.z + point.w) / 2.0, point.w);
}
#else
#define BINDING(s, b)
#define BLOCK(s, b) layout(std140)
#define VARYING(n)
#define VERTEX_INDEX gl_VertexID
vec4 toClip(vec4 point) {
    return point;
}
#endif
