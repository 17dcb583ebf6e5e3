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

    /**
     * Shows or hides the nodes of the model that have a name, with the meshes and lights at and below them. A server
     * has not loaded the model, so an unknown name is no error: it only causes a warning where the model is drawn.
     */
    void setPartVisible(String node, boolean visible);

    /**
     * The value last given to {@link #setPartVisible} for this name. At first it is true, unless the key {@code hide}
     * has the name. The node is drawn only if the nodes above it are visible too.
     */
    boolean isPartVisible(String node);

    /** Replaces the {@code color} from the scene file with an sRGB {@code 0xRRGGBB}. The opacity is unchanged. */
    void setColor(int rgb);
}
