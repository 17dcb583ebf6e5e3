package dev.detent.plugin.assets.gltf;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Makes image files, right and wrong. */
final class ImageFiles {
    static final int SIDE = 24;

    private ImageFiles() {}

    /** A PNG of four bytes a pixel with good checksums, whether or not its rows fit its size. */
    static byte[] png(int width, int height, byte[] rows) throws IOException {
        return png(header(width, height), rows);
    }

    static byte[] header(int width, int height) {
        return ByteBuffer.allocate(13)
                .putInt(width)
                .putInt(height)
                .put((byte) 8)
                .put((byte) 6)
                .array();
    }

    static byte[] png(byte[] header, byte[] rows) throws IOException {
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (DeflaterOutputStream deflater = new DeflaterOutputStream(compressed)) {
            deflater.write(rows);
        }
        ByteBuffer file = ByteBuffer.allocate(compressed.size() + 100).putLong(0x89504E470D0A1A0AL);
        chunk(file, "IHDR", header);
        if (header[9] == 3) {
            chunk(file, "PLTE", new byte[12]);
        }
        chunk(file, "IDAT", compressed.toByteArray());
        chunk(file, "IEND", new byte[0]);
        return Arrays.copyOf(file.array(), file.position());
    }

    static byte[] jpeg(boolean progressive) throws IOException {
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, SIDE, SIDE, new Random(1).ints(SIDE * SIDE).toArray(), 0, SIDE);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpg").next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        options.setProgressiveMode(progressive ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream stream = new MemoryCacheImageOutputStream(file)) {
            writer.setOutput(stream);
            writer.write(null, new IIOImage(image, null, null), options);
        } finally {
            writer.dispose();
        }
        return file.toByteArray();
    }

    private static void chunk(ByteBuffer file, String type, byte[] content) {
        int start = file.putInt(content.length).position();
        file.put(type.getBytes(StandardCharsets.US_ASCII)).put(content);
        CRC32 checksum = new CRC32();
        checksum.update(file.array(), start, file.position() - start);
        file.putInt((int) checksum.getValue());
    }
}
