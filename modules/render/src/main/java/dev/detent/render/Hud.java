package dev.detent.render;

import dev.detent.tick.PresentationOnly;
import org.joml.Vector2f;

/**
 * The service that draws a game's text and panels over the picture. Later calls draw on top of earlier ones, and what a
 * frame draws stays until the next frame. What a presentation draws lies on top of that, and stays until the next frame
 * or presentation. Only the SDK implements it. For the game thread.
 *
 * <p>Positions are measured in <i>dots</i> from the top left corner. A dot is {@code max(1, picture height / 360)}
 * pixels, rounded down, so it is 3 pixels at 1080p. Colours are sRGB, as {@code 0xRRGGBB}. A frame can hold 1,000,000
 * rectangles and 200,000 characters; any more are left out, with a warning.
 */
@PresentationOnly
public interface Hud {
    /**
     * False if there is no renderer, or it lacks {@link RenderCapability#OVERLAY}. Drawing calls are then ignored. In a
     * replay, frames get the recorded answer, and likewise the recorded size.
     */
    boolean isEnabled();

    /** The picture's width in dots. */
    int width();

    /** The picture's height in dots. */
    int height();

    /** Fills {@code dest} with the cursor's position in dots, and returns it. */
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

    /** The width in dots of a text's longest row. It checks the size as {@link #text} does. */
    int textWidth(String text, int size);
}
