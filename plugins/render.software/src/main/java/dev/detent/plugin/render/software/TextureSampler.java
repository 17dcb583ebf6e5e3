package dev.detent.plugin.render.software;

import dev.detent.assets.Image;
import dev.detent.assets.Material;
import dev.detent.assets.Texture;
import dev.detent.render.Srgb;
import dev.detent.render.gpu.TextureSlot;
import java.util.Optional;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Samples one texture of a material, with filtering and mipmaps. It returns linear values, or white for no texture. */
final class TextureSampler {

    private final @Nullable Texture texture;
    private final Image[] levels;
    private final boolean srgb;
    private final int samplesAcross;

    /** {@code samplesAcross} is the number of samples across a pixel. The mipmap is chosen by the size of a pixel. */
    TextureSampler(Material material, TextureSlot slot, MipmapCache mipmaps, int samplesAcross) {
        this(slot.of(material), slot, mipmaps, samplesAcross);
    }

    /** Samples any texture in the colour space of a slot. */
    TextureSampler(Optional<Texture> source, TextureSlot slot, MipmapCache mipmaps, int samplesAcross) {
        this.samplesAcross = samplesAcross;
        texture = source.orElse(null);
        srgb = slot.isSrgb();
        levels = source.stream()
                .flatMap(present -> mipmaps.levels(present, slot).stream())
                .toArray(Image[]::new);
    }

    boolean isPresent() {
        return texture != null;
    }

    Vector4f sample(double[] vertex, Vector4f dest) {
        if (texture == null) {
            return dest.set(1);
        }
        double detail = levelOfDetail(vertex, texture.texCoordSet());
        boolean smooth = detail > 0 ? texture.isSmoothWhenShrunk() : texture.isSmooth();
        double level = Math.min(detail > 0 ? detail : 0, levels.length - 1);
        int first = (int) (texture.blendsMipmaps() ? level : Math.ceil(level - 0.5));
        float shareOfNext = texture.blendsMipmaps() ? (float) (level - first) : 0;
        addLevel(texture, levels[first], vertex, smooth, 1 - shareOfNext, dest.zero());
        if (shareOfNext > 0) {
            addLevel(texture, levels[first + 1], vertex, smooth, shareOfNext, dest);
        }
        return dest;
    }

    /** The base-2 logarithm of the number of texels that a pixel spans, on the screen axis where it spans more. */
    private double levelOfDetail(double[] vertex, int set) {
        double most = 0;
        for (int axis = 0; axis < 2; axis++) {
            int at = (axis == 0 ? VertexLayout.TEX_COORDS_PER_X : VertexLayout.TEX_COORDS_PER_Y) + 2 * set;
            double across = vertex[at] * levels[0].width() * samplesAcross;
            double down = vertex[at + 1] * levels[0].height() * samplesAcross;
            most = Math.max(most, across * across + down * down);
        }
        return Math.log(most) / Math.log(4);
    }

    private void addLevel(Texture source, Image level, double[] vertex, boolean smooth, float share, Vector4f dest) {
        int at = VertexLayout.TEX_COORDS + 2 * source.texCoordSet();
        double x = vertex[at] * level.width() - 0.5;
        double y = vertex[at + 1] * level.height() - 0.5;
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        float across = smooth ? (float) (x - Math.floor(x)) : Math.round(x - Math.floor(x));
        float down = smooth ? (float) (y - Math.floor(y)) : Math.round(y - Math.floor(y));
        add(texel(source, level, left, top), share * (1 - across) * (1 - down), dest);
        add(texel(source, level, left + 1, top), share * across * (1 - down), dest);
        add(texel(source, level, left, top + 1), share * (1 - across) * down, dest);
        add(texel(source, level, left + 1, top + 1), share * across * down, dest);
    }

    private static int texel(Texture source, Image level, int x, int y) {
        return level.pixel(wrap(x, level.width(), source.wrapU()), wrap(y, level.height(), source.wrapV()));
    }

    private void add(int texel, float weight, Vector4f dest) {
        dest.add(
                weight * linear(texel >>> 24),
                weight * linear((texel >> 16) & 0xff),
                weight * linear((texel >> 8) & 0xff),
                weight * (texel & 0xff) / 255);
    }

    private float linear(int value) {
        return srgb ? Srgb.toLinear(value) : value / 255f;
    }

    private static int wrap(int at, int size, Texture.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> Math.floorMod(at, size);
            case MIRROR -> Math.min(Math.floorMod(at, 2 * size), Math.floorMod(-1 - at, 2 * size));
            case CLAMP -> Math.max(0, Math.min(size - 1, at));
        };
    }
}
