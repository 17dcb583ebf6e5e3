package dev.detent.json;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import org.jspecify.annotations.Nullable;

/** Refuses input that is within the limits but does not fit in the heap. Safe on any thread. */
public final class HeapCheck {
    private HeapCheck() {}

    /** Refuses at once input that cannot fit, since the JVM struggles for a long time before a heap runs out. */
    public static void require(Location input, long minBytes) {
        if (minBytes > Runtime.getRuntime().maxMemory()) {
            throw tooSmallFor(input, null);
        }
    }

    /** The error for such input. Call it once the objects that filled the heap are garbage, since it allocates. */
    public static InputException tooSmallFor(Location input, @Nullable OutOfMemoryError cause) {
        return new InputException(
                input,
                "this needs more memory than the JVM's heap of "
                        + (Runtime.getRuntime().maxMemory() >> 20)
                        + " MiB; give it more with -Xmx, as in DETENT_JAVA_OPTS=-Xmx8g",
                cause);
    }
}
