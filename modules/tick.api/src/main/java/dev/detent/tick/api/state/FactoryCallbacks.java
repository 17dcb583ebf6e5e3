package dev.detent.tick.api.state;

/**
 * Lets a part of the SDK that keeps a game's listeners say when it gets one. A save cannot hold a lambda that is not
 * serializable, but if a component's factory has added it, a load finds it again by running that factory. For the game
 * thread.
 */
public interface FactoryCallbacks {
    /** It does nothing unless a factory is running. */
    void noteListener(Object listener);
}
