package dev.detent.physics.step;

import dev.detent.physics.Handle;
import dev.detent.physics.validation.SavedValues;
import dev.detent.tick.api.state.SaveReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;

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

    /** The index and the generation of each free handle, in the order of their reuse. */
    int[] listFree() {
        return freed.stream()
                .flatMapToInt(handle -> IntStream.of(handle.index(), handle.generation()))
                .toArray();
    }

    /** Fills a new pool from a save, and returns the handles of the owners. Together they must leave no index out. */
    List<H> load(SaveReader in, String freeName, List<SaveReader> owners) {
        int[] free = in.ints(freeName);
        SavedValues.require(in, free.length % 2 == 0, "a free handle has no generation");
        nextIndex = free.length / 2 + owners.size();
        BitSet taken = new BitSet();
        for (int at = 0; at < free.length; at += 2) {
            freed.add(claim(in, free[at], free[at + 1], taken));
        }
        List<H> handles = new ArrayList<>();
        for (SaveReader owner : owners) {
            int[] handle = owner.ints("handle");
            SavedValues.require(owner, handle.length == 2, "a handle is not an index and a generation");
            handles.add(claim(owner, handle[0], handle[1], taken));
        }
        return handles;
    }

    private H claim(SaveReader in, int index, int generation, BitSet taken) {
        SavedValues.require(
                in, index >= 0 && index < nextIndex && !taken.get(index), "a handle is out of range, or used twice");
        taken.set(index);
        return newHandle.apply(index, generation);
    }
}
