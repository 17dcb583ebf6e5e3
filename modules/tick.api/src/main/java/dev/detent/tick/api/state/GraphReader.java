package dev.detent.tick.api.state;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the world and the engine can read beyond a {@link SaveReader}. Every reader is one. */
public interface GraphReader extends SaveReader {
    static GraphReader of(SaveReader in) {
        return (GraphReader) in;
    }

    /** Whether an object of this run has the class, or is the lambda, of a saved one. */
    boolean matches(String name, Object live);

    /**
     * Takes an object of this run for a saved one. It gets the saved fields, and so do the objects in its final fields.
     * Null makes every reference to the saved object null.
     */
    void adopt(String name, @Nullable Object live);

    /** Adopts a lambda of this run, if the saved one is a lambda that this build no longer has in that form. */
    boolean adoptEdit(String name, Object live);

    /**
     * Tries to make an object before all components exist, and fills as much as it can of what that object holds.
     *
     * @return false if it needs something that has not been adopted yet
     */
    boolean prepare(String name);

    /** What a {@link SavedType} has written for an object, without making that. */
    SaveReader stateOf(String name);

    /** Like {@link #objects}, but without those that the load has left out, such as components of a removed type. */
    <T> List<T> remainingObjects(String name, Class<T> type);

    /** Makes a {@linkplain GraphWriter#remade remade} object from the save alone. */
    <T> T construct(String name, Class<T> type);
}
