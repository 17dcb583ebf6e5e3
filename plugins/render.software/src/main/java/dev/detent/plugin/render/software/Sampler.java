package dev.detent.plugin.render.software;

import dev.detent.assets.Texture;
import dev.detent.render.Srgb;
import java.nio.ByteBuffer;
import org.joml.Vector4f;

/** Reads linear colours from an sRGB texture. */
final class Sampler {
    private final Texture texture;
    private final ByteBuffer rgba;
    private final float[] linear = new float[256];

    Sampler(Texture texture) {
        this.texture = texture;
        rgba = texture.image().rgba();
        for (int i = 0; i < linear.length; i++) {
            linear[i] = Srgb.toLinear(i);
        }
    }

    void sample(double u, double v, Vector4f dest) {
        double x = u * texture.image().width() - 0.5;
        double y = v * texture.image().height() - 0.5;
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        float across = texture.isSmooth() ? (float) (x - Math.floor(x)) : Math.round(x - Math.floor(x));
        float down = texture.isSmooth() ? (float) (y - Math.floor(y)) : Math.round(y - Math.floor(y));
        dest.zero();
        add(left, top, (1 - across) * (1 - down), dest);
        add(left + 1, top, across * (1 - down), dest);
        add(left, top + 1, (1 - across) * down, dest);
        add(left + 1, top + 1, across * down, dest);
    }

    private void add(int x, int y, float weight, Vector4f dest) {
        int width = texture.image().width();
        int row = wrap(y, texture.image().height(), texture.wrapV());
        int texel = rgba.getInt(4 * (row * width + wrap(x, width, texture.wrapU())));
        dest.add(
                weight * linear[texel >>> 24],
                weight * linear[(texel >> 16) & 0xff],
                weight * linear[(texel >> 8) & 0xff],
                weight * (texel & 0xff) / 255);
    }

    private static int wrap(int at, int size, Texture.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> Math.floorMod(at, size);
            case MIRROR -> Math.min(Math.floorMod(at, 2 * size), Math.floorMod(-1 - at, 2 * size));
            case CLAMP -> Math.max(0, Math.min(size - 1, at));
        };
    }
}
