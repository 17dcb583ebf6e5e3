package dev.detent.physics.step;

import dev.detent.physics.Handle;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Hands out the handles of one kind, and uses freed indices again so that they stay small. */
final class Handles<H extends Handle> {
    private final BiFunction<Integer, Integer, H> maker;
    private final Deque<H> retired = new ArrayDeque<>();
    private int nextIndex;

    Handles(BiFunction<Integer, Integer, H> maker) {
        this.maker = maker;
    }

    /** Offers a handle to what adds its owner. If that throws, the handle is free again. */
    H take(Consumer<H> add) {
        H old = retired.poll();
        H handle = old == null ? maker.apply(nextIndex++, 0) : maker.apply(old.index(), old.generation() + 1);
        try {
            add.accept(handle);
        } catch (RuntimeException e) {
            giveBack(handle);
            throw e;
        }
        return handle;
    }

    void giveBack(H handle) {
        retired.push(handle);
    }
}
