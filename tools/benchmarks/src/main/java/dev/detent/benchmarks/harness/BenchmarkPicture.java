package dev.detent.benchmarks.harness;

import dev.detent.render.Picture;
import java.nio.ByteBuffer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A picture of a benchmark's scene on black: four bytes a pixel, in rows from the top. */
public final class BenchmarkPicture {
    public static final int WIDTH = 1280;
    public static final int HEIGHT = 720;
    public static final int BYTES = 4 * WIDTH * HEIGHT;

    private static final int ROW_BYTES = 4 * WIDTH;
    private static final int PIXELS = WIDTH * HEIGHT;

    private final byte[] rgba;

    /** Keeps the array. */
    public BenchmarkPicture(byte[] rgba) {
        this.rgba = rgba;
    }

    /** Copies a picture of Detent's. */
    public static BenchmarkPicture of(Picture picture) {
        ByteBuffer rgba = ByteBuffer.allocate(BYTES);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                rgba.putInt(Integer.rotateLeft(picture.argb(x, y), Byte.SIZE));
            }
        }
        return new BenchmarkPicture(rgba.array());
    }

    /** Copies pixels as OpenGL reads them back. */
    public static BenchmarkPicture fromBottomUp(ByteBuffer rows) {
        byte[] rgba = new byte[BYTES];
        for (int row = 0; row < HEIGHT; row++) {
            rows.get(row * ROW_BYTES, rgba, BYTES - (row + 1) * ROW_BYTES, ROW_BYTES);
        }
        return new BenchmarkPicture(rgba);
    }

    /** Its own array, for a child JVM to hand over. */
    public byte[] rgba() {
        return rgba;
    }

    /** Of the pixels that show something in either picture, the share that does in both. */
    public double sameOutlines(BenchmarkPicture other) {
        return share(other, pixel -> isCovered(pixel) == other.isCovered(pixel));
    }

    /** Of the pixels that show something in either picture, the share that agrees to within 2 of 255. */
    public double sameColours(BenchmarkPicture other) {
        return share(
                other,
                pixel -> IntStream.range(0, 3)
                        .allMatch(part -> Math.abs(channel(pixel, part) - other.channel(pixel, part)) <= 2));
    }

    private double share(BenchmarkPicture other, IntPredicate agrees) {
        return IntStream.range(0, PIXELS)
                .filter(pixel -> isCovered(pixel) || other.isCovered(pixel))
                .map(pixel -> agrees.test(pixel) ? 1 : 0)
                .average()
                .orElse(0);
    }

    private boolean isCovered(int pixel) {
        return channel(pixel, 0) + channel(pixel, 1) + channel(pixel, 2) > 0;
    }

    private int channel(int pixel, int part) {
        return Byte.toUnsignedInt(rgba[4 * pixel + part]);
    }
}
