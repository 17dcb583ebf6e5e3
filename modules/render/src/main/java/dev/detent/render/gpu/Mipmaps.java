package dev.detent.render.gpu;

import dev.detent.assets.Image;
import dev.detent.render.Srgb;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Halves images with a box filter, in whole numbers. */
final class Mipmaps {
    private static final int STEPS = (1 << 14) - 1;

    private final int[] toLinear = new int[256];
    private final byte[] fromLinear = new byte[STEPS + 1];

    Mipmaps(boolean srgb) {
        Arrays.setAll(toLinear, value -> Math.round(STEPS * (srgb ? Srgb.toLinear(value) : value / 255f)));
        for (int step = 0, value = 0; step <= STEPS; step++) {
            if (value < 255 && 2 * step >= toLinear[value] + toLinear[value + 1]) {
                value++;
            }
            fromLinear[step] = (byte) value;
        }
    }

    List<Image> levels(Image image) {
        List<Image> levels = new ArrayList<>(List.of(image));
        for (Image level = image; level.width() > 1 || level.height() > 1; ) {
            level = halve(level);
            levels.add(level);
        }
        return List.copyOf(levels);
    }

    private Image halve(Image image) {
        int width = Math.max(1, image.width() / 2);
        int height = Math.max(1, image.height() / 2);
        ByteBuffer from = image.rgba();
        ByteBuffer to = ByteBuffer.allocate(4 * width * height);
        for (int y = 0; y < height; y++) {
            // An odd side's last pixels go to the last row or column.
            int bottom = y == height - 1 ? image.height() : 2 * y + 2;
            for (int x = 0; x < width; x++) {
                int right = x == width - 1 ? image.width() : 2 * x + 2;
                average(from, image.width(), 2 * x, 2 * y, right, bottom, to);
            }
        }
        return Image.ofRgba(width, height, to.flip());
    }

    private void average(ByteBuffer from, int stride, int left, int top, int right, int bottom, ByteBuffer to) {
        int count = (right - left) * (bottom - top);
        int red = count / 2;
        int green = count / 2;
        int blue = count / 2;
        int alpha = count / 2;
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                int pixel = from.getInt(4 * (y * stride + x));
                red += toLinear[pixel >>> 24];
                green += toLinear[(pixel >> 16) & 0xff];
                blue += toLinear[(pixel >> 8) & 0xff];
                alpha += pixel & 0xff;
            }
        }
        to.put(fromLinear[red / count]).put(fromLinear[green / count]).put(fromLinear[blue / count]);
        to.put((byte) (alpha / count));
    }
}
