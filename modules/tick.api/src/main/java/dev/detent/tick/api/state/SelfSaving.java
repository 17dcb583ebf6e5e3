package dev.detent.tick.api.state;

/**
 * A component or a plugin of the SDK that writes its own state to a save. A load makes a component with its factory,
 * and keeps a plugin that is running, and then fills them. A component of the SDK that does not implement this is only
 * made by its factory.
 *
 * <p>A callback whose class is the SDK's is not written. If {@code install}, the factory or {@link #loadState}
 * registers it again through the context, it takes over the saved deadline, edges and place in the order of the one
 * with the same owner and name.
 */
public interface SelfSaving {
    void saveState(SaveWriter out);

    /**
     * Takes on the saved state, in place of {@code begin}, which a load never calls. The component does get its {@code
     * end} later, also if the load fails after this call has returned.
     *
     * <p>By now all actors have their parents and poses, and all components have been made. Components are filled in
     * the order of their actors, and then the plugins in the order of their installation.
     */
    void loadState(SaveReader in);
}
