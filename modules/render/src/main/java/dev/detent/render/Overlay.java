package dev.detent.render;

import java.nio.FloatBuffer;

/**
 * Lines, text and panels. A renderer draws the lines over the scene and then blends the rectangles over both, each in
 * order and with no depth test. Only the SDK implements it. Any thread may read it while its {@link Snapshot} is valid.
 */
public interface Overlay {
    /** The number of floats that {@link #copyLines} writes for each line. */
    int FLOATS_PER_LINE = 12;

    /** The number of floats that {@link #copyRectangles} writes for each rectangle. */
    int FLOATS_PER_RECTANGLE = 8;

    /** The number of lines. They are one pixel wide, and the camera's near and far planes do not cut them. */
    int lineCount();

    /** Appends, for both ends of each line, its x, y and z in the world and then its red, green and blue. */
    void copyLines(FloatBuffer dest);

    /** The number of rectangles. Text comes as rectangles, so that a renderer needs no font. */
    int rectangleCount();

    /**
     * Appends, for each rectangle, its left, top, right and bottom edges and then its red, green, blue and alpha. Edges
     * are whole numbers of pixels from the top left corner, and lie within the picture.
     */
    void copyRectangles(FloatBuffer dest);
}
