package dev.detent.render.gpu;

import dev.detent.assets.Image;
import dev.detent.render.component.OneTimeWarning;
import java.util.List;
import java.util.function.Consumer;

/** Shrinks images that exceed a device's maximum texture size, and warns the first time. For one thread. */
public final class TextureLimit {
    private final int maxSize;
    private final OneTimeWarning shrunk;

    /** {@code maxSize} is the longest side in pixels that the device allows, and at least 1. */
    public TextureLimit(int maxSize, Consumer<String> warnings) {
        this.maxSize = maxSize;
        shrunk = new OneTimeWarning(warnings);
    }

    /** Those of an image's {@link TextureSlot#mipLevels} that the device can hold. */
    public List<Image> mipLevels(TextureSlot slot, Image image) {
        List<Image> levels = slot.mipLevels(image).stream()
                .filter(level -> Math.max(level.width(), level.height()) <= maxSize)
                .toList();
        Image largest = levels.get(0);
        if (Math.max(image.width(), image.height()) > maxSize) {
            shrunk.warn("a texture of " + image.width() + "x" + image.height() + " is drawn at " + largest.width() + "x"
                    + largest.height() + ", as the device's limit is " + maxSize + " pixels a side");
        }
        return levels;
    }
}
