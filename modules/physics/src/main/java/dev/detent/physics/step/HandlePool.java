package dev.detent.physics.step;

import dev.detent.physics.Handle;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Allocates the handles of bodies or of joints. It reuses the index that was freed last, so indices stay small. */
final class HandlePool<H extends Handle> {
    private final BiFunction<Integer, Integer, H> newHandle;
    private final Deque<H> freed = new ArrayDeque<>();
    private int nextIndex;

    HandlePool(BiFunction<Integer, Integer, H> newHandle) {
        this.newHandle = newHandle;
    }

    /** Passes a new handle to the code that adds its owner. If that throws, the handle is free again. */
    H allocate(Consumer<H> add) {
        H old = freed.poll();
        H handle = old == null ? newHandle.apply(nextIndex++, 0) : newHandle.apply(old.index(), old.generation() + 1);
        try {
            add.accept(handle);
        } catch (RuntimeException e) {
            free(handle);
            throw e;
        }
        return handle;
    }

    void free(H handle) {
        freed.push(handle);
    }
}
