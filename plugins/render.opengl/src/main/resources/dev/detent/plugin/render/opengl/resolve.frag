// Averages a pixel's samples and encodes them as sRGB. It also turns the picture over, so that its first row is the top.
uniform sampler2DMS scene;
uniform int samples;

out vec4 result;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.x, float(textureSize(scene).y) - gl_FragCoord.y);
    vec3 light = vec3(0.0);
    for (int i = 0; i < samples; i++) {
        light += texelFetch(scene, pixel, i).rgb;
    }
    light /= float(samples);
    vec3 encoded = mix(light * 12.92, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, greaterThan(light, vec3(0.0031308)));
    result = vec4(encoded, 1.0);
}
