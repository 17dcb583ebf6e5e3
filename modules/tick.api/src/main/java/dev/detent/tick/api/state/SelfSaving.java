package dev.detent.tick.api.state;

/**
 * A component or a plugin of the SDK that writes its own state to a save. A load makes a component with its factory,
 * and keeps a plugin that is running, and then fills them. A component of the SDK that does not implement this is only
 * made by its factory.
 *
 * <p>A callback whose class is the SDK's is not written. A function or a timer that {@code install} has registered
 * takes over the deadline and the edges of the saved one with its name. Hooks stay, and so do the listeners that the
 * factory or {@link #loadState} adds.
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
