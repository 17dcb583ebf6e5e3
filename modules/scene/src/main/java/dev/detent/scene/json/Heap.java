package dev.detent.scene.json;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import org.jspecify.annotations.Nullable;

/** Refuses input that is within the limits and still does not fit in memory. Safe on any thread. */
public final class Heap {
    private Heap() {}

    /** Refuses at once what certainly cannot fit, since a heap that fills up slows the JVM for a long time. */
    public static void require(Location input, long leastBytes) {
        if (leastBytes > Runtime.getRuntime().maxMemory()) {
            throw tooSmallFor(input, null);
        }
    }

    /** Call it when what filled the heap can no longer be reached. */
    public static InputException tooSmallFor(Location input, @Nullable OutOfMemoryError cause) {
        return new InputException(
                input,
                "this needs more memory than the JVM's heap of "
                        + (Runtime.getRuntime().maxMemory() >> 20)
                        + " MiB; give it more with -Xmx, as in DETENT_JAVA_OPTS=-Xmx8g",
                cause);
    }
}
