package dev.detent.world;

import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/**
 * The service that draws lines and text over the picture. What is drawn lasts until the next frame starts, so draw it
 * in every frame. It never changes the simulation. Colours are sRGB, as {@code 0xRRGGBB}. Only the SDK implements it.
 *
 * <p>A frame holds 1,000,000 lines and 200,000 characters. Further lines are left out, as is a text that would not fit,
 * with one warning for each limit.
 *
 * <p>For the game thread and for any-thread functions, whose drawing is deferred as by {@code TickContext.defer}.
 */
public interface DebugDraw {
    /** False when nothing will be drawn, as on a server, so that a caller can skip its work. Any thread may ask. */
    boolean isEnabled();

    /** Draws a line between two points of the world. A line with a coordinate that is not finite is left out. */
    void line(Vector3fc from, Vector3fc to, int rgb);

    /** Draws the edges of a cube with sides of 1 about the origin, placed and sized by a transform. */
    void box(Matrix4fc transform, int rgb);

    /**
     * Draws text with its top left corner {@code x} and {@code y} dots from the picture's top left corner. A character
     * takes 6 by 10 dots. A dot is one pixel for each full 360 pixels of the picture's height, so 3 pixels at 1080. A
     * line break starts a new row. Characters other than printable ASCII are shown as question marks.
     */
    void text(int x, int y, String text, int rgb);
}
