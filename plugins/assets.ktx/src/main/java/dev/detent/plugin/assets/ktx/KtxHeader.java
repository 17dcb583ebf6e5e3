package dev.detent.plugin.assets.ktx;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The checked header of a KTX2 file. Every size by which the library allocates memory is compared with the size of the
 * file or of the picture.
 *
 * @param greenInAlpha whether the texture has two channels, of which the library returns the second as alpha
 */
record KtxHeader(int width, int height, boolean greenInAlpha) {
    private static final int MAX_SIDE = 8192;
    private static final int HEADER_BYTES = 80;
    private static final int LEVEL_ENTRY_BYTES = 24;
    private static final int DESCRIPTOR_BYTES = 28;
    private static final int SAMPLE_BYTES = 16;
    private static final int UASTC_BLOCK_BYTES = 16;

    private static final int ETC1S = 163;
    private static final int UASTC = 166;
    private static final int ETC1S_GREEN = 4;
    private static final int UASTC_RED_AND_GREEN_IN_ALPHA = 5;

    private static final int UNCOMPRESSED = 0;
    private static final int BASIS_LZ = 1;
    private static final int ZSTANDARD = 2;

    static KtxHeader read(ByteBuffer bytes) {
        ByteBuffer file = bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN);
        requireInside(file, 0, HEADER_BYTES);
        int width = file.getInt(20);
        int height = file.getInt(24);
        require(
                width >= 1 && width <= MAX_SIDE && height >= 1 && height <= MAX_SIDE,
                "it is " + width + "x" + height + ", but a side must be from 1 to " + MAX_SIDE + " pixels");
        require(
                file.getInt(28) == 0 && file.getInt(32) == 0 && file.getInt(36) == 1,
                "it is a volume, an array or a cube map");
        int descriptor = file.getInt(48);
        int descriptorBytes = file.getInt(52);
        requireInside(file, descriptor, descriptorBytes);
        requireInside(file, file.getInt(56), file.getInt(60));
        requireInside(file, file.getLong(64), file.getLong(72));
        require(descriptorBytes >= DESCRIPTOR_BYTES + SAMPLE_BYTES, "it does not describe its channels");
        int model = Byte.toUnsignedInt(file.get(descriptor + 12));
        int scheme = file.getInt(44);
        boolean basis =
                model == ETC1S ? scheme == BASIS_LZ : model == UASTC && (scheme == UNCOMPRESSED || scheme == ZSTANDARD);
        require(basis && file.getInt(12) == 0, "it is neither ETC1S nor UASTC, which are what glTF allows");
        checkLevels(file, width, height, model);
        int lastSample = descriptorBytes >= DESCRIPTOR_BYTES + 2 * SAMPLE_BYTES ? 1 : 0;
        int channel = file.get(descriptor + DESCRIPTOR_BYTES + lastSample * SAMPLE_BYTES + 3) & 0xF;
        return new KtxHeader(width, height, channel == (model == ETC1S ? ETC1S_GREEN : UASTC_RED_AND_GREEN_IN_ALPHA));
    }

    /** Moves the channels that the library returns to where a material expects them. */
    void arrangeChannels(byte[] rgba) {
        if (greenInAlpha) {
            for (int at = 0; at < rgba.length; at += 4) {
                rgba[at + 1] = rgba[at + 3];
                rgba[at + 2] = 0;
                rgba[at + 3] = (byte) 0xFF;
            }
        }
    }

    private static void checkLevels(ByteBuffer file, int width, int height, int model) {
        int levels = file.getInt(40);
        require(
                levels >= 0 && levels <= Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(width, height)),
                "it has more mip levels than its size allows");
        for (int level = 0; level < Math.max(1, levels); level++) {
            int entry = HEADER_BYTES + level * LEVEL_ENTRY_BYTES;
            requireInside(file, entry, LEVEL_ENTRY_BYTES);
            requireInside(file, file.getLong(entry), file.getLong(entry + 8));
            long blocks = blocksAlong(width >> level) * blocksAlong(height >> level);
            require(
                    file.getLong(entry + 16) == (model == UASTC ? UASTC_BLOCK_BYTES * blocks : 0),
                    "mip level " + level + " has the wrong size");
        }
    }

    private static long blocksAlong(int pixels) {
        return (Math.max(1, pixels) + 3L) / 4;
    }

    private static void requireInside(ByteBuffer file, long offset, long length) {
        require(offset >= 0 && length >= 0 && length <= file.limit() - offset, "it is cut short");
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
