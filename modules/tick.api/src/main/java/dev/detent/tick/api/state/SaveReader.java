package dev.detent.tick.api.state;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives the values that a {@link SaveWriter} took for one section, in any order. It is valid until the load has ended,
 * on the game thread.
 *
 * <p>Saves come from strangers, so check every value as you would a scene's. Each method throws if the value is
 * missing, of another kind or out of range. Whatever is thrown during a load, such as the {@code
 * IllegalArgumentException} of a spec's method, fails the load with an error that names the file.
 */
public interface SaveReader {
    /** Whether there is a value of this name, other than a null object. */
    boolean has(String name);

    boolean flag(String name);

    /** Both limits are included. */
    int integer(String name, int min, int max);

    /** Both limits are included. */
    long whole(String name, long min, long max);

    float finiteFloat(String name);

    /** It may be infinite or NaN. */
    float anyFloat(String name);

    double finiteDouble(String name);

    String text(String name);

    <E extends Enum<E>> E constant(String name, Class<E> type);

    /** Exactly {@code count} finite numbers. */
    float[] finiteFloats(String name, int count);

    /** Any count of numbers, which may be infinite or NaN. */
    float[] anyFloats(String name);

    int[] ints(String name);

    byte[] bytes(String name);

    /**
     * An object that is not null. Keep a game's object or a component, but do not call it, hash it or read its fields:
     * those are filled by the time of {@link SavingPlugin#finishLoad}. An actor may be a destroyed one, and a component
     * a removed one.
     */
    <T> T object(String name, Class<T> type);

    /** Like {@link #object}, but null if it was null or is missing. */
    <T> @Nullable T objectOrNull(String name, Class<T> type);

    /** A new list of what {@link SaveWriter#objects} wrote. No element is null. */
    <T> List<T> objects(String name, Class<T> type);

    SaveReader section(String name);

    List<SaveReader> sections(String name);

    /** An error for the caller to throw, which names the file and this section. */
    RuntimeException error(String problem);
}
