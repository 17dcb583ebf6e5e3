package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;

/** The chunks of a binary glTF file. */
record GlbChunks(ByteBuffer json, Optional<ByteBuffer> binary) {
    private static final int MAGIC = 0x46546C67;
    private static final int VERSION = 2;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final int HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;

    static boolean hasSignature(ByteBuffer file) {
        return file.limit() >= Integer.BYTES
                && file.order(ByteOrder.LITTLE_ENDIAN).getInt(0) == MAGIC;
    }

    static GlbChunks split(ByteBuffer file, Location source) {
        file.order(ByteOrder.LITTLE_ENDIAN);
        if (file.limit() < HEADER_BYTES) {
            throw new InputException(source, "the file is cut short in its header");
        }
        if (file.getInt(4) != VERSION) {
            throw new InputException(source, "it is glTF version " + file.getInt(4) + "; only version 2 is read");
        }
        long length = Integer.toUnsignedLong(file.getInt(8));
        if (length > file.limit()) {
            throw new InputException(
                    source, "the file is cut short: it has " + file.limit() + " of " + length + " bytes");
        }
        ByteBuffer json = null;
        ByteBuffer binary = null;
        for (int at = HEADER_BYTES; at + CHUNK_HEADER_BYTES <= length; ) {
            int size = file.getInt(at);
            int type = file.getInt(at + 4);
            at += CHUNK_HEADER_BYTES;
            if (size < 0 || size > length - at) {
                throw new InputException(source, "a chunk runs past the end of the file");
            }
            if (type == JSON_CHUNK && json == null) {
                json = file.slice(at, size);
            } else if (type == BINARY_CHUNK && binary == null) {
                binary = file.slice(at, size);
            }
            at += size;
        }
        if (json == null) {
            throw new InputException(source, "it has no JSON chunk");
        }
        return new GlbChunks(json, Optional.ofNullable(binary));
    }
}
