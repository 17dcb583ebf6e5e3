package dev.detent.tick.api.state;

/** A part of the SDK that has simulation state, and lists it itself. */
public interface Stateful {
    /** Lists its state in the visitor's open scope. */
    void visitState(StateVisitor visitor);
}
