package dev.detent.plugin.assets.gltf.image;

import dev.detent.assets.Image;
import dev.detent.assets.ImageDecoder;
import java.nio.ByteBuffer;
import java.util.function.Function;

/** An image that a plugin checks and decodes. */
final class PluginImageFile extends EncodedImage {
    private final ImageDecoder decoder;

    PluginImageFile(ByteBuffer file, ImageDecoder decoder) {
        super(file);
        this.decoder = decoder;
        ImageDecoder.PixelSize size = call(decoder::size);
        width = size.width();
        height = size.height();
    }

    @Override
    public Image decode() {
        return call(decoder::decode);
    }

    private <T> T call(Function<ByteBuffer, T> step) {
        try {
            return step.apply(file.asReadOnlyBuffer());
        } catch (IllegalArgumentException e) {
            throw new BadImageException("cannot be decoded: " + e.getMessage());
        }
    }
}
