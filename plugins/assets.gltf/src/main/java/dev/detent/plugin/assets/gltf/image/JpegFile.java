package dev.detent.plugin.assets.gltf.image;

import java.nio.ByteBuffer;

/**
 * Checks a JPEG file before stb decodes it. stb silently fills in missing data, and goes over the whole picture for
 * each scan, so the file must be complete and its scans are limited.
 */
final class JpegFile extends EncodedImage {
    private static final int MAX_SCANS = 100;
    private static final int MARKER = 0xFF;
    private static final int BASELINE_FRAME = 0xC0;
    private static final int PROGRESSIVE_FRAME = 0xC2;
    private static final int FIRST_RESTART = 0xD0;
    private static final int START = 0xD8;
    private static final int END = 0xD9;
    private static final int SCAN = 0xDA;

    private int at = 2;

    JpegFile(ByteBuffer file) {
        super(file);
        int scans = 0;
        for (int marker = nextMarker(); marker != END; marker = nextMarker()) {
            if (marker >= BASELINE_FRAME && marker <= PROGRESSIVE_FRAME) {
                readSize();
            } else if (marker == SCAN && ++scans > MAX_SCANS) {
                throw new BadImageException("is past the limit of " + MAX_SCANS + " scans");
            }
            at += shortAt(at);
        }
        if (width == 0 || height == 0 || scans == 0) {
            throw BadImageException.malformed("it has no baseline or progressive picture");
        }
    }

    static boolean hasSignature(ByteBuffer file) {
        return file.limit() >= Short.BYTES && file.getChar(0) == (MARKER << 8 | START);
    }

    private void readSize() {
        if (width != 0 || height != 0) {
            throw BadImageException.malformed("it gives its size twice");
        }
        height = shortAt(at + 3);
        width = shortAt(at + 5);
    }

    /** Skips to the next marker. Inside a scan's data, 0xFF is followed only by zero or a restart code. */
    private int nextMarker() {
        while (true) {
            int pair = shortAt(at++);
            int code = pair & MARKER;
            if (pair >> 8 == MARKER && code != 0 && code != MARKER && (code < FIRST_RESTART || code >= START)) {
                at++;
                return code;
            }
        }
    }

    private int shortAt(int index) {
        if (index + Short.BYTES > file.limit()) {
            throw BadImageException.cutShort();
        }
        return file.getChar(index);
    }
}
