#include "frame.glsl"

layout(location = 0) in vec3 point;
layout(location = 1) in vec3 pointColor;

VARYING(0) out vec4 color;

const float NEAREST = 0.001;

void main() {
    vec4 projected = viewProjection * vec4(point, 1.0);
    color = vec4(pointColor, 1.0);
    // The near and far planes are fitted to the meshes, and must not clip lines. This depth has no far plane,
    // and a near plane just in front of the eye.
    gl_Position = toClip(vec4(projected.xy, -NEAREST, projected.w));
}
