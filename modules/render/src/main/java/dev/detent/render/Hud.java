package dev.detent.render;

import org.joml.Vector2f;

/**
 * The service that draws a game's text and panels over the picture, later calls on top. What is drawn lasts until the
 * next frame starts. Places are in dots from the top left corner, where a dot is one pixel for each whole 360 of the
 * picture's height. Colours are sRGB, as {@code 0xRRGGBB}. A frame holds 1,000,000 rectangles and 200,000 characters;
 * more are left out, with a warning. Only the SDK implements it. For the game thread.
 */
public interface Hud {
    /** False with no renderer, or one without {@link RenderCapability#OVERLAY}. Nothing is then kept. */
    boolean isEnabled();

    /** The picture's width in dots. */
    int width();

    /** The picture's height in dots. */
    int height();

    /** Fills {@code dest} with the cursor's place in dots, and returns it. */
    Vector2f cursor(Vector2f dest);

    /**
     * Fills a rectangle.
     *
     * @throws IllegalArgumentException unless the opacity is from 0 to 1
     */
    void rectangle(int x, int y, int width, int height, int rgb, float opacity);

    /**
     * Draws text from its top left corner. A line break starts a new row, and a row is {@code 10 * size} dots high. It
     * shows printable ASCII, and a question mark for any other character.
     *
     * @throws IllegalArgumentException unless the size is from 1 to 100
     */
    void text(int x, int y, String text, int size, int rgb);

    /** The width in dots of a text's longest row. It throws as {@link #text} does. */
    int textWidth(String text, int size);
}
