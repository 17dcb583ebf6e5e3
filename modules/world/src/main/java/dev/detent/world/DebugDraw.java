package dev.detent.world;

import dev.detent.tick.PresentationOnly;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/**
 * The service that draws lines and text over the picture. What is drawn lasts until the next frame starts, so draw it
 * in every frame; what a presentation draws also goes when the next presentation starts. It never changes the
 * simulation. Colours are sRGB, as {@code 0xRRGGBB}. Only the SDK implements it.
 *
 * <p>A frame holds 1,000,000 lines and 200,000 characters. Further lines are left out, as is a text that would not fit,
 * with one warning for each limit.
 *
 * <p>For the game thread and for any-thread functions, whose drawing is deferred as by {@code TickContext.defer}.
 */
@PresentationOnly
public interface DebugDraw {
    /** False when nothing will be drawn, as on a server, so that a caller can skip its work. Any thread may ask. */
    boolean isEnabled();

    /** Draws a line between two points of the world. A line with a coordinate that is not finite is left out. */
    void line(Vector3fc from, Vector3fc to, int rgb);

    /** Draws a wireframe box. The transform is applied to a unit cube that is centred on the origin. */
    void box(Matrix4fc transform, int rgb);

    /**
     * Draws text with its top left corner {@code x} and {@code y} dots from the picture's top left corner. A character
     * takes 6 by 10 dots. A dot's size in pixels is the picture's height divided by 360 and rounded down, but at least
     * 1. A line break starts a new row. Characters other than printable ASCII are shown as question marks.
     */
    void text(int x, int y, String text, int rgb);
}
