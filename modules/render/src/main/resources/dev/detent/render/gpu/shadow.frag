#include "material.glsl"

void main() {
    if (MASKED && surfaceColor().a < alphaCutoff) {
        discard;
    }
}
