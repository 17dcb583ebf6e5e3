package dev.detent.launcher.command;

import dev.detent.render.Picture;
import java.util.Arrays;

/** Shrinks the last frame's picture to fit the HTML report. */
final class ReportThumbnail {
    private static final int MAX_SIDE = 1280;

    private ReportThumbnail() {}

    /** Returns the picture itself if it fits, and otherwise a copy scaled down with a box filter. */
    static Picture of(Picture picture) {
        int factor = (Math.max(picture.width(), picture.height()) + MAX_SIDE - 1) / MAX_SIDE;
        if (factor == 1) {
            return picture;
        }
        int width = Math.max(1, picture.width() / factor);
        int[] pixels = new int[width * Math.max(1, picture.height() / factor)];
        Arrays.setAll(pixels, i -> mean(picture, i % width * factor, i / width * factor, factor));
        return Picture.of(width, pixels.length / width, pixels);
    }

    private static int mean(Picture picture, int left, int top, int side) {
        int right = Math.min(left + side, picture.width());
        int bottom = Math.min(top + side, picture.height());
        int argb = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            int sum = 0;
            for (int y = top; y < bottom; y++) {
                for (int x = left; x < right; x++) {
                    sum += (picture.argb(x, y) >>> shift) & 0xFF;
                }
            }
            argb |= (sum / ((right - left) * (bottom - top))) << shift;
        }
        return argb;
    }
}
