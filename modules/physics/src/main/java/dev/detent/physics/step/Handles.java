package dev.detent.physics.step;

import dev.detent.physics.Handle;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BiFunction;

/** Hands out the handles of one kind, and uses freed indices again so that they stay small. */
final class Handles<H extends Handle> {
    private final BiFunction<Integer, Integer, H> maker;
    private final Deque<H> retired = new ArrayDeque<>();
    private int nextIndex;

    Handles(BiFunction<Integer, Integer, H> maker) {
        this.maker = maker;
    }

    H take() {
        H old = retired.poll();
        return old == null ? maker.apply(nextIndex++, 0) : maker.apply(old.index(), old.generation() + 1);
    }

    void giveBack(H handle) {
        retired.push(handle);
    }
}
