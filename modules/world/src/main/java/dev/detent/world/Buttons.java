package dev.detent.world;

/**
 * The state of some buttons in this frame. Only the SDK implements it. Its threading is that of {@link Input}: use it
 * on the game thread or in an any-thread function.
 *
 * @param <B> the kind of button
 */
public interface Buttons<B> {
    /** Whether it was held when the frame started. */
    boolean isDown(B button);

    /** Whether it went down since the frame before, even if it has come up again. */
    boolean wasPressed(B button);

    /** Whether it came up since the frame before, even if it has gone down again. */
    boolean wasReleased(B button);

    /**
     * How often it has gone down since the engine started. A function that skips frames compares this with the count at
     * its last tick, so that it misses no press.
     */
    long pressCount(B button);

    /** How often it has come up since the engine started. */
    long releaseCount(B button);
}
