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

    private final FloatList lines = new FloatList();
    private final FloatList rectangles = new FloatList();
    private final BitmapFont font = new BitmapFont();
    private int width;
    private int height;
    private int dotSize;

    /** The size of a HUD dot in pixels. It grows with the picture, so that text stays legible on dense screens. */
    public static int pixelsPerDot(int pictureHeight) {
        return Math.max(1, pictureHeight / DOTS_IN_HEIGHT);
    }

    /** The width in dots of a text's longest row, at size 1. */
    public static int textWidth(String text) {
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
        addColor(lines.add(from.x()).add(from.y()).add(from.z()), rgb);
        addColor(lines.add(to.x()).add(to.y()).add(to.z()), rgb);
    }

    @Override
    public void text(int x, int y, String text, int rgb) {
        addText(x, y, text, 1, rgb, DEBUG_TEXT_BACKGROUND_ALPHA);
    }

    /** Adds text on a black background of the given opacity. */
    public void addText(int x, int y, String text, int size, int rgb, float background) {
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
    public boolean addRectangle(long x, long y, int dotsWide, int dotsHigh, int rgb, float alpha) {
        long left = Math.max(0, x * dotSize);
        long top = Math.max(0, y * dotSize);
        long right = Math.min(width, (x + dotsWide) * dotSize);
        long bottom = Math.min(height, (y + dotsHigh) * dotSize);
        if (left >= right || top >= bottom) {
            return false;
        }
        if (alpha > 0) {
            rectangles.add((int) left).add((int) top).add((int) right).add((int) bottom);
            addColor(rectangles, rgb);
            rectangles.add(alpha);
        }
        return true;
    }

    private static void addColor(FloatList dest, int rgb) {
        for (int shift = 16; shift >= 0; shift -= 8) {
            dest.add(Srgb.toLinear((rgb >> shift) & 0xff));
        }
    }
}
