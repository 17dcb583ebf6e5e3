package dev.detent.world;

import org.joml.Vector3fc;

/**
 * The service through which a renderer or a test reads what was drawn with {@link DebugDraw}. Only the SDK implements
 * it. For the game thread.
 */
public interface DebugView {
    /** Starts or stops recording what is drawn. It is off until something turns it on, as the stock renderer does. */
    void setEnabled(boolean enabled);

    /** Passes the latest frame's lines and then its texts to a visitor, each in the order of drawing. */
    void visit(Visitor visitor);

    /** Receives what was drawn. Users implement it. It is called on the game thread. */
    interface Visitor {
        /** Receives a line, whose points are valid only during the call. */
        default void line(Vector3fc from, Vector3fc to, int rgb) {}

        /** Receives a text. */
        default void text(int x, int y, String text, int rgb) {}
    }
}
