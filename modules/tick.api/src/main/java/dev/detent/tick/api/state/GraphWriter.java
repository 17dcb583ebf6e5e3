package dev.detent.tick.api.state;

/** What the world and the engine can write beyond a {@link SaveWriter}. Every writer is one. */
public interface GraphWriter extends SaveWriter {
    static GraphWriter of(SaveWriter out) {
        return (GraphWriter) out;
    }

    /**
     * Writes an object that an {@code install} or a factory makes again, and that a load will {@linkplain
     * GraphReader#adopt adopt}. So its final fields may hold what cannot be saved.
     */
    void remade(String name, Object value);

    /** Writes a component that has ended. Whatever only its factory could make may come back as null. */
    void ended(String name, Object component);
}
