#include "frame.glsl"

layout(location = 0) in vec4 edges; // left, top, right, bottom
layout(location = 1) in vec4 rectangleColor;

VARYING(0) out vec4 color;

void main() {
    int corner = VERTEX_INDEX < 3 ? VERTEX_INDEX : VERTEX_INDEX - 2;
    vec2 pixel = vec2((corner & 1) == 0 ? edges.x : edges.z, corner < 2 ? edges.y : edges.w);
    color = rectangleColor;
    gl_Position = toClip(vec4(vec2(1.0, -1.0) * (2.0 * pixel / pictureSize - 1.0), 0.0, 1.0));
}
