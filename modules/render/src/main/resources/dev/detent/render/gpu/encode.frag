#include "picture.glsl"

BINDING(0, 0) uniform sampler2D scene;

void main() {
    result = toSrgb(texelFetch(scene, scenePixel(textureSize(scene, 0)), 0).rgb);
}
