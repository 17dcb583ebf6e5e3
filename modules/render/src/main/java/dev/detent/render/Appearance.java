package dev.detent.render;

/**
 * The {@code mesh} component. Its changes are no part of the simulated state, and do nothing with no renderer. Only the
 * SDK implements it. For the game thread.
 */
public interface Appearance {
    /** Shows or hides it, with its shadow. The actor's children are not affected. */
    void setVisible(boolean visible);

    /** The value last given to {@link #setVisible}; true at first. */
    boolean isVisible();

    /** Replaces the scene's {@code color} with an sRGB one, as {@code 0xRRGGBB}. The opacity stays. */
    void setColor(int rgb);
}
