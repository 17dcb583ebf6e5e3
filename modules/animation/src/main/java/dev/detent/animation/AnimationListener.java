package dev.detent.animation;

/**
 * A component that hears the events of its actor's {@code animation}. Users implement it. It is called on the game
 * thread.
 */
public interface AnimationListener {
    /**
     * Called in the animation's tick, once for each time that a clip has passed an event. The events of one
     * layer come in the order of their passing, and those of the lowest layer first.
     */
    void animationEvent(String event);
}
