package dev.detent.plugin.assets.gltf;

import dev.detent.assets.Image;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.assets.gltf.image.EncodedImage;
import dev.detent.plugin.assets.gltf.image.ImageException;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/** Finds a model's images, holds them to the limits, and decodes each once. */
final class Images {
    private final Document document;

    /** By their URI or buffer view, which several images may share. */
    private final Map<Data, EncodedImage> checked = new HashMap<>();

    private final Map<EncodedImage, Image> decoded = new IdentityHashMap<>();
    private long bytes;
    private long pixels;

    Images(Document document) {
        this.document = document;
    }

    EncodedImage check(Data index) {
        Data image = document.item("images", index);
        try {
            return checked.computeIfAbsent(image.get("bufferView").or(image.get("uri")), unused -> open(image));
        } catch (ImageException e) {
            throw blame(index, e);
        }
    }

    Image image(Data index) {
        try {
            return decoded.computeIfAbsent(check(index), EncodedImage::decode);
        } catch (ImageException e) {
            throw blame(index, e);
        }
    }

    private EncodedImage open(Data image) {
        Data view = image.get("bufferView");
        var file = view.isPresent() ? document.view(view) : document.resource(image.get("uri"));
        bytes += file.remaining();
        if (bytes > Limits.FILE_BYTES) {
            throw new ImageException("takes the model past the limit of " + (Limits.FILE_BYTES >> 20) + " MB");
        }
        EncodedImage encoded = EncodedImage.of(file);
        pixels += (long) encoded.width() * encoded.height();
        if (Math.max(encoded.width(), encoded.height()) > Limits.IMAGE_SIDE || pixels > Limits.IMAGE_PIXELS) {
            throw new ImageException("is " + encoded.width() + "x" + encoded.height() + ", past the limit of "
                    + Limits.IMAGE_SIDE + " a side and " + Limits.IMAGE_PIXELS + " pixels a model");
        }
        return encoded;
    }

    private InputException blame(Data index, ImageException problem) {
        Data image = document.item("images", index);
        String name = Resources.name(image.get("uri"), document.index("images", index));
        return image.error("image " + name + " " + problem.getMessage());
    }
}
