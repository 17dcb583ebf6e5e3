package dev.detent.benchmarks.render;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A picture of the {@link CubeWallScene} on black: four bytes a pixel, in rows from the top. */
final class CubeWallPicture {
    private static final int ROW_BYTES = 4 * CubeWallScene.WIDTH;
    private static final int PIXELS = CubeWallScene.WIDTH * CubeWallScene.HEIGHT;

    static final int BYTES = 4 * PIXELS;

    private final byte[] rgba;

    CubeWallPicture(byte[] rgba) {
        this.rgba = rgba;
    }

    /** Copies pixels as OpenGL reads them back. */
    static CubeWallPicture fromBottomUp(ByteBuffer rows) {
        byte[] rgba = new byte[BYTES];
        for (int row = 0; row < CubeWallScene.HEIGHT; row++) {
            rows.get(row * ROW_BYTES, rgba, BYTES - (row + 1) * ROW_BYTES, ROW_BYTES);
        }
        return new CubeWallPicture(rgba);
    }

    void write(Path file) throws IOException {
        Files.write(file, rgba);
    }

    /** Of the pixels that show a cube in either picture, the share that does in both. */
    double sameOutlines(CubeWallPicture other) {
        return share(other, pixel -> showsCube(pixel) == other.showsCube(pixel));
    }

    /** Of the pixels that show a cube in either picture, the share that agrees to within 2 of 255. */
    double sameColours(CubeWallPicture other) {
        return share(
                other,
                pixel -> IntStream.range(0, 3)
                        .allMatch(part -> Math.abs(channel(pixel, part) - other.channel(pixel, part)) <= 2));
    }

    private double share(CubeWallPicture other, IntPredicate agrees) {
        return IntStream.range(0, PIXELS)
                .filter(pixel -> showsCube(pixel) || other.showsCube(pixel))
                .map(pixel -> agrees.test(pixel) ? 1 : 0)
                .average()
                .orElse(0);
    }

    private boolean showsCube(int pixel) {
        return channel(pixel, 0) + channel(pixel, 1) + channel(pixel, 2) > 0;
    }

    private int channel(int pixel, int part) {
        return Byte.toUnsignedInt(rgba[4 * pixel + part]);
    }
}
