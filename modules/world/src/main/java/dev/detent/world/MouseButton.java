package dev.detent.world;

/** A button of the mouse. More may be added. Safe on any thread. */
public enum MouseButton implements Button {
    LEFT,
    RIGHT,
    MIDDLE,
    BACK,
    FORWARD
}
