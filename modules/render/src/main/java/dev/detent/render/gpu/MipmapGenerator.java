package dev.detent.render.gpu;

import dev.detent.assets.Image;
import dev.detent.render.Srgb;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Generates mipmaps with a box filter, in fixed-point linear light. */
final class MipmapGenerator {
    /** The fixed-point value of 1. It separates the darkest sRGB levels, yet the sum of nine pixels fits 16 bits. */
    private static final int STEPS = 255 * 28;

    private final long[] toLinear = new long[256];
    private final int[] fromLinear = new int[STEPS + 1];

    MipmapGenerator(boolean srgb) {
        Arrays.setAll(toLinear, value -> Math.round(STEPS * (srgb ? Srgb.toLinear(value) : value / 255f)));
        for (int step = 0, value = 0; step <= STEPS; step++) {
            if (value < 255 && 2L * step >= toLinear[value] + toLinear[value + 1]) {
                value++;
            }
            fromLinear[step] = value;
        }
    }

    List<Image> levels(Image image) {
        List<Image> levels = new ArrayList<>(List.of(image));
        ByteBuffer pixels = ByteBuffer.allocate(4 * image.width() * image.height());
        image.copyRgba(pixels);
        for (Image level = image; level.width() > 1 || level.height() > 1; ) {
            level = halve(level, pixels.rewind());
            levels.add(level);
        }
        return List.copyOf(levels);
    }

    /** Halves an image in place in {@code pixels}. That is safe because writing always stays behind reading. */
    private Image halve(Image image, ByteBuffer pixels) {
        int width = Math.max(1, image.width() / 2);
        int height = Math.max(1, image.height() / 2);
        IntBuffer from = pixels.asIntBuffer();
        ByteBuffer to = pixels.slice(0, 4 * width * height);
        IntBuffer halved = to.asIntBuffer();
        long[] columnSums = new long[image.width()];
        int[] row = new int[image.width()];
        for (int y = 0; y < height; y++) {
            // If a side is odd, the last row or column averages three pixels instead of two.
            int rows = y == height - 1 ? image.height() - 2 * y : 2;
            Arrays.fill(columnSums, 0);
            for (int i = 0; i < rows; i++) {
                from.get(row);
                add(row, columnSums);
            }
            average(columnSums, rows, row, width);
            halved.put(row, 0, width);
        }
        return Image.ofRgba(width, height, to);
    }

    /** Each sum packs the four channels into 16 bits each. */
    private void add(int[] row, long[] sums) {
        for (int x = 0; x < row.length; x++) {
            int pixel = row[x];
            sums[x] += toLinear[pixel >>> 24] << 48
                    | toLinear[(pixel >> 16) & 0xff] << 32
                    | toLinear[(pixel >> 8) & 0xff] << 16
                    | (pixel & 0xff);
        }
    }

    private void average(long[] columnSums, int rows, int[] dest, int width) {
        for (int x = 0; x < width; x++) {
            int end = x == width - 1 ? columnSums.length : 2 * x + 2;
            long sum = 0;
            for (int column = 2 * x; column < end; column++) {
                sum += columnSums[column];
            }
            float share = 1f / (rows * (end - 2 * x));
            dest[x] = fromLinear[mean(sum >> 48, share)] << 24
                    | fromLinear[mean(sum >> 32, share)] << 16
                    | fromLinear[mean(sum >> 16, share)] << 8
                    | mean(sum, share);
        }
    }

    private static int mean(long sum, float share) {
        return (int) ((int) (sum & 0xffff) * share + 0.5f);
    }
}
