package dev.detent.tick.api.host;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Allocates blank objects in advance, a block at a time. A spawn creates the user's component together with several of
 * the SDK's objects. If those were allocated then, they would alternate with the components in memory, and a loop over
 * the components would load several times as many cache lines. For one thread.
 *
 * @param <T> the class of the objects
 */
public final class ObjectPreallocator<T> {
    private static final int FIRST_BLOCK = 4;
    private static final int LARGEST_BLOCK = 512;

    private final Supplier<T> blank;
    private @Nullable Object[] block = {};
    private int next;

    public ObjectPreallocator(Supplier<T> blank) {
        this.blank = blank;
    }

    /** A blank object that nobody else has. */
    @SuppressWarnings("unchecked")
    public T take() {
        if (next == block.length) {
            if (block.length < LARGEST_BLOCK) {
                block = new Object[Math.min(LARGEST_BLOCK, FIRST_BLOCK + 2 * block.length)];
            }
            Arrays.setAll(block, index -> blank.get());
            next = 0;
        }
        Object taken = requireNonNull(block[next]);
        block[next++] = null;
        return (T) taken;
    }
}
