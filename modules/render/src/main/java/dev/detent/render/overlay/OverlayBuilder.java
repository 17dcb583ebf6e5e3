package dev.detent.render.overlay;

import dev.detent.render.Overlay;
import dev.detent.render.Srgb;
import dev.detent.world.DebugView;
import java.nio.FloatBuffer;
import org.joml.Vector3fc;

/** Collects one frame's overlay of lines and rectangles. Text becomes a rectangle for each horizontal run of dots. */
public final class OverlayBuilder implements Overlay, DebugView.Visitor {
    private static final int CELL_WIDTH = BitmapFont.WIDTH + 1;
    private static final int CELL_HEIGHT = BitmapFont.HEIGHT + 1;
    private static final int DOTS_IN_HEIGHT = 360;
    private static final float DEBUG_TEXT_BACKGROUND_ALPHA = 0.8f;

    private final BitmapFont font = new BitmapFont();
    private FloatBuffer lines = FloatBuffer.allocate(FLOATS_PER_LINE);
    private FloatBuffer rectangles = FloatBuffer.allocate(FLOATS_PER_RECTANGLE);
    private int width;
    private int height;
    private int dotSize;

    /** The size of a HUD dot in pixels. It grows with the picture, so that text stays legible on dense screens. */
    static int pixelsPerDot(int pictureHeight) {
        return Math.max(1, pictureHeight / DOTS_IN_HEIGHT);
    }

    /** The width in dots of a text's longest row, at size 1. */
    static int textWidth(String text) {
        return CELL_WIDTH
                * text.replace("\r", "")
                        .lines()
                        .mapToInt(row -> row.codePointCount(0, row.length()))
                        .max()
                        .orElse(0);
    }

    /** Clears the overlay for a new picture. */
    public void start(int newWidth, int newHeight) {
        width = newWidth;
        height = newHeight;
        dotSize = pixelsPerDot(height);
        lines.clear();
        rectangles.clear();
    }

    @Override
    public void line(Vector3fc from, Vector3fc to, int rgb) {
        lines = growIfFull(lines);
        addColor(lines.put(from.x()).put(from.y()).put(from.z()), rgb);
        addColor(lines.put(to.x()).put(to.y()).put(to.z()), rgb);
    }

    @Override
    public void text(int x, int y, String text, int rgb) {
        addText(x, y, text, 1, rgb, DEBUG_TEXT_BACKGROUND_ALPHA);
    }

    /** Adds text on a black background of the given opacity. */
    void addText(int x, int y, String text, int size, int rgb, float background) {
        long left = x;
        long top = y;
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int character = text.codePointAt(i);
            if (character == '\n') {
                left = x;
                top += (long) size * CELL_HEIGHT;
            } else if (character != '\r') {
                addCharacter(character == '\t' ? ' ' : character, left, top, size, rgb, background);
                left += (long) size * CELL_WIDTH;
            }
        }
    }

    @Override
    public int lineCount() {
        return lines.position() / FLOATS_PER_LINE;
    }

    @Override
    public void copyLines(FloatBuffer dest) {
        dest.put(lines.array(), 0, lines.position());
    }

    @Override
    public int rectangleCount() {
        return rectangles.position() / FLOATS_PER_RECTANGLE;
    }

    @Override
    public void copyRectangles(FloatBuffer dest) {
        dest.put(rectangles.array(), 0, rectangles.position());
    }

    private void addCharacter(int character, long left, long top, int size, int rgb, float background) {
        if (!addRectangle(left, top, size * CELL_WIDTH, size * CELL_HEIGHT, 0, background)) {
            return;
        }
        for (int y = 0; y < BitmapFont.HEIGHT; y++) {
            int run = 0;
            for (int x = 0; x <= BitmapFont.WIDTH; x++) {
                if (x < BitmapFont.WIDTH && font.hasDot(character, x, y)) {
                    run++;
                } else if (run > 0) {
                    addRectangle(left + size * (1L + x - run), top + size * (1L + y), size * run, size, rgb, 1);
                    run = 0;
                }
            }
        }
    }

    /** Adds a rectangle that is measured in dots, and returns whether any of it is inside the picture. */
    boolean addRectangle(long x, long y, int dotsWide, int dotsHigh, int rgb, float alpha) {
        long left = Math.max(0, x * dotSize);
        long top = Math.max(0, y * dotSize);
        long right = Math.min(width, (x + dotsWide) * dotSize);
        long bottom = Math.min(height, (y + dotsHigh) * dotSize);
        if (left >= right || top >= bottom) {
            return false;
        }
        if (alpha > 0) {
            rectangles = growIfFull(rectangles);
            rectangles.put((int) left).put((int) top).put((int) right).put((int) bottom);
            addColor(rectangles, rgb);
            rectangles.put(alpha);
        }
        return true;
    }

    /** A buffer's capacity is always a whole number of items, so one that is not full has room for the next. */
    private static FloatBuffer growIfFull(FloatBuffer buffer) {
        return buffer.hasRemaining()
                ? buffer
                : FloatBuffer.allocate(2 * buffer.capacity()).put(buffer.flip());
    }

    private static void addColor(FloatBuffer dest, int rgb) {
        for (int shift = 16; shift >= 0; shift -= 8) {
            dest.put(Srgb.toLinear((rgb >> shift) & 0xff));
        }
    }
}
