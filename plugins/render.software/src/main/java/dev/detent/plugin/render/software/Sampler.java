package dev.detent.plugin.render.software;

import dev.detent.assets.Texture;
import dev.detent.render.Srgb;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Reads linear values from a texture, or white if there is none. */
final class Sampler {
    private static final double[] FROM_SRGB =
            IntStream.range(0, 256).mapToDouble(Srgb::toLinear).toArray();

    private final @Nullable Texture texture;
    private final ByteBuffer rgba;
    private final boolean srgb;

    Sampler(@Nullable Texture texture, boolean srgb) {
        this.texture = texture;
        this.srgb = srgb;
        rgba = texture == null ? ByteBuffer.allocate(0) : texture.image().rgba();
    }

    boolean isPresent() {
        return texture != null;
    }

    Vector4f sample(double[] vertex, Vector4f dest) {
        if (texture == null) {
            return dest.set(1);
        }
        int at = Vertex.TEX_COORDS + 2 * texture.texCoordSet();
        double x = vertex[at] * texture.image().width() - 0.5;
        double y = vertex[at + 1] * texture.image().height() - 0.5;
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        float across = texture.isSmooth() ? (float) (x - Math.floor(x)) : Math.round(x - Math.floor(x));
        float down = texture.isSmooth() ? (float) (y - Math.floor(y)) : Math.round(y - Math.floor(y));
        dest.zero();
        add(texel(texture, left, top), (1 - across) * (1 - down), dest);
        add(texel(texture, left + 1, top), across * (1 - down), dest);
        add(texel(texture, left, top + 1), (1 - across) * down, dest);
        add(texel(texture, left + 1, top + 1), across * down, dest);
        return dest;
    }

    private int texel(Texture source, int x, int y) {
        int width = source.image().width();
        int row = wrap(y, source.image().height(), source.wrapV());
        return rgba.getInt(4 * (row * width + wrap(x, width, source.wrapU())));
    }

    private void add(int texel, float weight, Vector4f dest) {
        dest.add(
                weight * linear(texel >>> 24),
                weight * linear((texel >> 16) & 0xff),
                weight * linear((texel >> 8) & 0xff),
                weight * (texel & 0xff) / 255);
    }

    private float linear(int value) {
        return srgb ? (float) FROM_SRGB[value] : value / 255f;
    }

    private static int wrap(int at, int size, Texture.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> Math.floorMod(at, size);
            case MIRROR -> Math.min(Math.floorMod(at, 2 * size), Math.floorMod(-1 - at, 2 * size));
            case CLAMP -> Math.max(0, Math.min(size - 1, at));
        };
    }
}
