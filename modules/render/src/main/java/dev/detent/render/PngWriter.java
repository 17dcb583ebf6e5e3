package dev.detent.render;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Writes 8-bit RGB PNG files. The JDK's encoder would bring java.desktop into every linked runtime. */
final class PngWriter {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final byte BIT_DEPTH = 8;
    private static final byte TRUE_COLOR = 2;
    private static final byte DIFFERENCE_FROM_LEFT = 1;

    private PngWriter() {}

    static void write(int width, int height, int[] argb, OutputStream out) throws IOException {
        DataOutputStream file = new DataOutputStream(out);
        file.writeLong(SIGNATURE);
        writeChunk(
                file,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put(BIT_DEPTH)
                        .put(TRUE_COLOR)
                        .array());
        writeChunk(file, "IDAT", compress(width, height, argb));
        writeChunk(file, "IEND", new byte[0]);
        file.flush();
    }

    private static byte[] compress(int width, int height, int[] argb) throws IOException {
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (OutputStream rows = new DeflaterOutputStream(compressed)) {
            byte[] row = new byte[1 + 3 * width];
            row[0] = DIFFERENCE_FROM_LEFT;
            for (int y = 0; y < height; y++) {
                int left = 0;
                for (int x = 0; x < width; x++) {
                    int pixel = argb[y * width + x];
                    row[3 * x + 1] = (byte) ((pixel >> 16) - (left >> 16));
                    row[3 * x + 2] = (byte) ((pixel >> 8) - (left >> 8));
                    row[3 * x + 3] = (byte) (pixel - left);
                    left = pixel;
                }
                rows.write(row);
            }
        }
        return compressed.toByteArray();
    }

    private static void writeChunk(DataOutputStream file, String type, byte[] content) throws IOException {
        byte[] name = type.getBytes(StandardCharsets.US_ASCII);
        CRC32 checksum = new CRC32();
        checksum.update(name);
        checksum.update(content);
        file.writeInt(content.length);
        file.write(name);
        file.write(content);
        file.writeInt((int) checksum.getValue());
    }
}
