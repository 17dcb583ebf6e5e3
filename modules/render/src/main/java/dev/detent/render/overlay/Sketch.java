package dev.detent.render.overlay;

import dev.detent.render.Overlay;
import dev.detent.world.DebugView;
import java.nio.FloatBuffer;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Collects one frame's lines, and sets its text as rectangles: a dark strip for each row, and the runs of dots. */
public final class Sketch implements Overlay, DebugView.Visitor {
    private static final int CELL_WIDTH = Font.WIDTH + 1;
    private static final int CELL_HEIGHT = Font.HEIGHT + 1;
    private static final int DOTS_IN_HEIGHT = 360;
    private static final float STRIP_ALPHA = 0.8f;

    private final Floats lines = new Floats();
    private final Floats rectangles = new Floats();
    private @Nullable Font font;
    private int width;
    private int height;
    private int dot;

    /** Empties it for a picture of a size. Text grows with the picture, so that it stays legible on dense screens. */
    public void start(int newWidth, int newHeight) {
        width = newWidth;
        height = newHeight;
        dot = Math.max(1, height / DOTS_IN_HEIGHT);
        lines.clear();
        rectangles.clear();
    }

    @Override
    public void line(Vector3fc from, Vector3fc to, int rgb) {
        lines.add(from.x()).add(from.y()).add(from.z()).addColor(rgb);
        lines.add(to.x()).add(to.y()).add(to.z()).addColor(rgb);
    }

    @Override
    public void text(int x, int y, String text, int rgb) {
        long left = x;
        long top = y;
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int character = text.codePointAt(i);
            if (character == '\n') {
                left = x;
                top += CELL_HEIGHT;
            } else if (character != '\r') {
                character(character == '\t' ? ' ' : character, left, top, rgb);
                left += CELL_WIDTH;
            }
        }
    }

    @Override
    public int lineCount() {
        return lines.size() / FLOATS_PER_LINE;
    }

    @Override
    public void copyLines(FloatBuffer dest) {
        lines.copyTo(dest);
    }

    @Override
    public int rectangleCount() {
        return rectangles.size() / FLOATS_PER_RECTANGLE;
    }

    @Override
    public void copyRectangles(FloatBuffer dest) {
        rectangles.copyTo(dest);
    }

    private void character(int character, long left, long top, int rgb) {
        if (!rectangle(left, top, CELL_WIDTH, CELL_HEIGHT, 0, STRIP_ALPHA)) {
            return;
        }
        if (font == null) {
            font = new Font();
        }
        for (int y = 0; y < Font.HEIGHT; y++) {
            int run = 0;
            for (int x = 0; x <= Font.WIDTH; x++) {
                if (x < Font.WIDTH && font.hasDot(character, x, y)) {
                    run++;
                } else if (run > 0) {
                    rectangle(left + 1 + x - run, top + 1 + y, run, 1, rgb, 1);
                    run = 0;
                }
            }
        }
    }

    /** Takes dots, and tells whether any of it is in the picture. */
    private boolean rectangle(long x, long y, int across, int down, int rgb, float alpha) {
        long left = Math.max(0, x * dot);
        long top = Math.max(0, y * dot);
        long right = Math.min(width, (x + across) * dot);
        long bottom = Math.min(height, (y + down) * dot);
        if (left >= right || top >= bottom) {
            return false;
        }
        rectangles.add((int) left).add((int) top).add((int) right).add((int) bottom);
        rectangles.addColor(rgb).add(alpha);
        return true;
    }
}
