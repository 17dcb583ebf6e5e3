package dev.detent.plugin.assets.gltf.image;

import dev.detent.assets.Image;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Checks a PNG file before stb decodes it, since stb verifies no checksums and inflates without a limit. */
final class PngFile extends EncodedImage {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final int HEADER = 0x49484452;
    private static final int PIXELS = 0x49444154;
    private static final int END = 0x49454E44;
    private static final int OPTIONAL_BIT = 0x20000000;
    private static final int HEADER_BYTES = 13;
    private static final int CHUNK_FRAME_BYTES = 12;
    private static final int MAX_PIXEL_BYTES = 8;
    private static final int SCRATCH_BYTES = 1 << 14;

    private final List<ByteBuffer> compressed = new ArrayList<>();

    PngFile(ByteBuffer file) {
        super(file);
        int at = Long.BYTES;
        int length = checkChunk(at);
        if (type(at) == HEADER && length == HEADER_BYTES) {
            width = file.getInt(at + 8);
            height = file.getInt(at + 12);
        }
        if (width < 1 || height < 1) {
            throw BadImageException.malformed("it does not start with its size");
        }
        while (type(at) != END) {
            at += CHUNK_FRAME_BYTES + length;
            length = checkChunk(at);
            if (type(at) == PIXELS) {
                compressed.add(file.slice(at + 8, length));
            }
        }
    }

    static boolean hasSignature(ByteBuffer file) {
        return file.limit() >= Long.BYTES && file.getLong(0) == SIGNATURE;
    }

    @Override
    public Image decode() {
        Inflater inflater = new Inflater();
        try {
            checkPixels(inflater);
        } catch (DataFormatException e) {
            throw BadImageException.malformed(String.valueOf(e.getMessage()));
        } finally {
            inflater.end();
        }
        return super.decode();
    }

    private void checkPixels(Inflater inflater) throws DataFormatException {
        // Each row has a filter byte, and interlacing nearly doubles the rows.
        long most = (MAX_PIXEL_BYTES * (long) width + 2) * height + SCRATCH_BYTES;
        byte[] scratch = new byte[SCRATCH_BYTES];
        for (ByteBuffer chunk : compressed) {
            inflater.setInput(chunk.duplicate());
            while (inflater.inflate(scratch) > 0) {
                if (inflater.getBytesWritten() > most) {
                    throw BadImageException.malformed("it holds more pixels than its size has room for");
                }
            }
        }
        if (!inflater.finished()) {
            throw BadImageException.cutShort();
        }
    }

    /** Checks a chunk's bounds and, unless it is optional, its checksum. Returns the length of its content. */
    private int checkChunk(int at) {
        int room = file.limit() - at - CHUNK_FRAME_BYTES;
        if (room < 0 || Integer.toUnsignedLong(file.getInt(at)) > room) {
            throw BadImageException.cutShort();
        }
        int length = file.getInt(at);
        if ((type(at) & OPTIONAL_BIT) == 0) {
            CRC32 checksum = new CRC32();
            checksum.update(file.slice(at + 4, length + 4));
            if ((int) checksum.getValue() != file.getInt(at + 8 + length)) {
                throw BadImageException.malformed("the checksum of the chunk at byte " + at + " is wrong");
            }
        }
        return length;
    }

    private int type(int chunk) {
        return file.getInt(chunk + 4);
    }
}
