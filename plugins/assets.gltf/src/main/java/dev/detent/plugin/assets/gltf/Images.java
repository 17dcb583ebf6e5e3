package dev.detent.plugin.assets.gltf;

import dev.detent.assets.Image;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;

/** Decodes each image once, with stb, after checking that it is a PNG or a JPEG within the limits. */
final class Images {
    private static final long PNG_SIGNATURE = 0x89504E470D0A1A0AL;
    private static final int PNG_END = 0x49454E44;
    private static final int PNG_CHUNK_FRAME = 12;
    private static final short JPEG_START = (short) 0xFFD8;
    private static final short JPEG_SCAN = (short) 0xFFDA;
    private static final short JPEG_END = (short) 0xFFD9;

    private final Document document;
    private final Map<Integer, Image> images = new HashMap<>();
    private long pixels;

    Images(Document document) {
        this.document = document;
    }

    Image image(Data index) {
        return images.computeIfAbsent(document.index("images", index), this::read);
    }

    private Image read(int index) {
        Data image = document.all("images").get(index);
        Data uri = image.get("uri");
        ByteBuffer bytes =
                image.get("bufferView").isPresent() ? document.view(image.get("bufferView")) : document.resource(uri);
        String name = uri.isPresent() && !uri.asString().startsWith("data:") ? uri.toString() : Integer.toString(index);
        Function<String, InputException> fault = problem -> image.error("image " + name + " " + problem);
        boolean png = bytes.limit() >= Long.BYTES && bytes.getLong(0) == PNG_SIGNATURE;
        if (!png && !(bytes.limit() >= Short.BYTES && bytes.getShort(0) == JPEG_START)) {
            throw fault.apply("is neither a PNG nor a JPEG");
        }
        if (!(png ? isWholePng(bytes) : isWholeJpeg(bytes))) {
            throw fault.apply("is cut short");
        }
        ByteBuffer encoded = MemoryUtil.memAlloc(bytes.remaining()).put(bytes).flip();
        try {
            return decode(encoded, fault);
        } finally {
            MemoryUtil.memFree(encoded);
        }
    }

    private Image decode(ByteBuffer encoded, Function<String, InputException> fault) {
        int[] width = new int[1];
        int[] height = new int[1];
        int[] channels = new int[1];
        if (!STBImage.stbi_info_from_memory(encoded, width, height, channels)) {
            throw fault.apply("has a malformed header, or is far too large");
        }
        pixels += (long) width[0] * height[0];
        if (Math.max(width[0], height[0]) > Limits.IMAGE_SIDE || pixels > Limits.IMAGE_PIXELS) {
            throw fault.apply("is " + width[0] + "x" + height[0] + ", past the limit of " + Limits.IMAGE_SIDE
                    + " a side and " + Limits.IMAGE_PIXELS + " pixels a model");
        }
        ByteBuffer rgba = STBImage.stbi_load_from_memory(encoded, width, height, channels, 4);
        if (rgba == null) {
            throw fault.apply("is malformed: " + STBImage.stbi_failure_reason());
        }
        try {
            return Image.ofRgba(width[0], height[0], rgba);
        } finally {
            STBImage.stbi_image_free(rgba);
        }
    }

    private static boolean isWholePng(ByteBuffer bytes) {
        long at = Long.BYTES;
        while (at + PNG_CHUNK_FRAME <= bytes.limit()) {
            if (bytes.getInt((int) at + 4) == PNG_END) {
                return true;
            }
            at += PNG_CHUNK_FRAME + Integer.toUnsignedLong(bytes.getInt((int) at));
        }
        return false;
    }

    /** stb would fill in the missing rows without a word. */
    private static boolean isWholeJpeg(ByteBuffer bytes) {
        for (int at = bytes.limit() - Short.BYTES; at > 0 && bytes.getShort(at) != JPEG_SCAN; at--) {
            if (bytes.getShort(at) == JPEG_END) {
                return true;
            }
        }
        return false;
    }
}
