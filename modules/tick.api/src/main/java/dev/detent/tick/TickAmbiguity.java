package dev.detent.tick;

/**
 * Two tick functions that conflict and have no promised order, so that the game's result may rest on an order which
 * nobody chose. Making the first a prerequisite of the second settles it, and keeps the present order. Only the SDK
 * implements it. It is a snapshot, safe on any thread.
 */
public interface TickAmbiguity {
    /** The function that now runs earlier. */
    TickHandle first();

    /** The function that now runs later. */
    TickHandle second();

    /**
     * What one of them changes and the other uses: a class's simple name, {@code poses} or {@code one actor's pose}.
     */
    String conflict();

    /** A sentence for people, with the two names, the conflict and the prerequisite that would settle it. */
    @Override
    String toString();
}
