#include "picture.glsl"

BINDING(0, 0) uniform sampler2DMS scene;

void main() {
    ivec2 pixel = scenePixel(textureSize(scene));
    vec3 light = vec3(0.0);
    for (int i = 0; i < VARIANT; i++) {
        light += texelFetch(scene, pixel, i).rgb;
    }
    result = toSrgb(light / float(VARIANT));
}
