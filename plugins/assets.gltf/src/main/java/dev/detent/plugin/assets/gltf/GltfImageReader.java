package dev.detent.plugin.assets.gltf;

import dev.detent.assets.Image;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.assets.gltf.image.BadImageException;
import dev.detent.plugin.assets.gltf.image.EncodedImage;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/** Finds a model's images, checks them against the limits, and decodes each once. */
final class GltfImageReader {
    private final GltfDocument document;

    /** By their URI or buffer view, which several images may share. */
    private final Map<Data, EncodedImage> checked = new HashMap<>();

    private final Map<EncodedImage, Image> decoded = new IdentityHashMap<>();
    private long bytes;
    private long pixels;

    GltfImageReader(GltfDocument document) {
        this.document = document;
    }

    EncodedImage check(Data index) {
        Data image = document.item("images", index);
        try {
            return checked.computeIfAbsent(image.get("bufferView").or(image.get("uri")), unused -> open(image));
        } catch (BadImageException e) {
            throw imageError(index, e);
        }
    }

    Image image(Data index) {
        try {
            return decoded.computeIfAbsent(check(index), EncodedImage::decode);
        } catch (BadImageException e) {
            throw imageError(index, e);
        }
    }

    private EncodedImage open(Data image) {
        Data view = image.get("bufferView");
        var file = view.isPresent() ? document.view(view) : document.resource(image.get("uri"));
        bytes += file.remaining();
        if (bytes > GltfLimits.FILE_BYTES) {
            throw new BadImageException("takes the model past the limit of " + (GltfLimits.FILE_BYTES >> 20) + " MB");
        }
        EncodedImage encoded = EncodedImage.of(file, document.context());
        pixels += (long) encoded.width() * encoded.height();
        if (Math.max(encoded.width(), encoded.height()) > GltfLimits.IMAGE_SIDE || pixels > GltfLimits.IMAGE_PIXELS) {
            throw new BadImageException("is " + encoded.width() + "x" + encoded.height() + ", past the limit of "
                    + GltfLimits.IMAGE_SIDE + " a side and " + GltfLimits.IMAGE_PIXELS + " pixels a model");
        }
        return encoded;
    }

    private InputException imageError(Data index, BadImageException problem) {
        Data image = document.item("images", index);
        String name = GltfUriReader.name(image.get("uri"), document.index("images", index));
        return image.error("image " + name + " " + problem.getMessage());
    }
}
