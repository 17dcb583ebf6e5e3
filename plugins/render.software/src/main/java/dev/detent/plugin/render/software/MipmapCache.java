package dev.detent.plugin.render.software;

import dev.detent.assets.Image;
import dev.detent.assets.Texture;
import dev.detent.render.gpu.Residents;
import dev.detent.render.gpu.TextureSlot;
import java.util.List;

/** Keeps the mipmaps of the images in use from one picture to the next. For one thread. */
final class MipmapCache {
    private final Residents<Image, List<Image>> srgb = new Residents<>(TextureSlot.BASE_COLOR::mipLevels, unused -> {});
    private final Residents<Image, List<Image>> linear = new Residents<>(TextureSlot.NORMAL::mipLevels, unused -> {});

    /** A texture's image, followed by its mipmaps if it uses them. */
    List<Image> levels(Texture texture, TextureSlot slot) {
        return texture.hasMipmaps() ? (slot.isSrgb() ? srgb : linear).use(texture.image()) : List.of(texture.image());
    }

    /** Drops the mipmaps that were not used since the last sweep. */
    void sweep() {
        srgb.sweep();
        linear.sweep();
    }
}
