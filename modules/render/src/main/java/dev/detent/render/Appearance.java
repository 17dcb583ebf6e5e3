package dev.detent.render;

import dev.detent.tick.PresentationOnly;

/**
 * Controls a {@code mesh} component. Changes made here are not part of the simulated state, and have no effect if there
 * is no renderer. Only the SDK implements it. For the game thread.
 */
@PresentationOnly
public interface Appearance {
    /** Shows or hides the mesh and its shadow. The actor's children are not affected. */
    void setVisible(boolean visible);

    /** The value last given to {@link #setVisible}; true at first. */
    boolean isVisible();

    /** Replaces the {@code color} from the scene file with an sRGB {@code 0xRRGGBB}. The opacity is unchanged. */
    void setColor(int rgb);
}
