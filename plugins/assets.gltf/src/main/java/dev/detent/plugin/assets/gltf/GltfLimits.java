package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;

/** The size limits of one glTF model. */
final class GltfLimits {
    static final int FILE_BYTES = 256 << 20;
    static final int JSON_VALUES = 2_000_000;
    static final int JSON_DEPTH = 100;
    static final int VERTICES = 10_000_000;
    static final int VERTICES_TO_POSE = 200_000_000;
    static final int ACCESSOR_BYTES = 1 << 30;
    static final int DECOMPRESSED_BYTES = 512 << 20;
    static final int TRIANGLES = 10_000_000;
    static final int PLACED_TRIANGLES = 100_000_000;
    static final int PARTS = 100_000;
    static final int JOINTS = 1 << 16;

    static final int MORPH_TARGETS = 1024;
    static final int PRIMITIVE_TARGETS = 1_000_000;
    static final int MORPH_WEIGHTS = 10_000_000;
    static final int MORPH_OFFSETS = 50_000_000;
    static final int ANIMATED_NODES = 100_000;
    static final int CLIPS = 10_000;
    static final int KEY_NUMBERS = 50_000_000;
    static final int IMAGE_SIDE = 8192;
    static final int IMAGE_PIXELS = 1 << 27;

    private GltfLimits() {}

    static void check(Data place, long count, long limit, String what) {
        if (count > limit) {
            throw place.error("the model is past the limit of " + limit + " " + what);
        }
    }
}
