package dev.detent.world;

import org.joml.Vector3fc;

/**
 * The service that shows what was given to {@link DebugDraw}, for a renderer or a test. Only the SDK implements it. For
 * the game thread.
 */
public interface DebugView {
    /** Starts or stops keeping what is drawn. It is off until someone starts it, as the stock renderer does. */
    void setEnabled(boolean enabled);

    /** Shows a visitor the lines and then the texts of the latest frame, each in the order of drawing. */
    void visit(Visitor visitor);

    /** Is shown what was drawn. Users implement it. It is called on the game thread. */
    interface Visitor {
        /** Is shown a line, whose points are valid only during the call. */
        default void line(Vector3fc from, Vector3fc to, int rgb) {}

        /** Is shown a text. */
        default void text(int x, int y, String text, int rgb) {}
    }
}
