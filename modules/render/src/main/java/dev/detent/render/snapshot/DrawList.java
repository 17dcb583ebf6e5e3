package dev.detent.render.snapshot;

import dev.detent.render.Batch;
import dev.detent.render.Draw;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** A frame's list of draw calls. Its elements are pooled, so that a frame allocates none. */
final class DrawList extends AbstractList<Draw> implements RandomAccess {
    private final List<PooledDraw> pool = new ArrayList<>();
    private int size;

    private static final class PooledDraw implements Draw {
        Batch batch;
        int first;
        int count;

        PooledDraw(Batch batch) {
            this.batch = batch;
        }

        @Override
        public Batch batch() {
            return batch;
        }

        @Override
        public int first() {
            return first;
        }

        @Override
        public int count() {
            return count;
        }
    }

    void restart() {
        size = 0;
    }

    /** Adds a draw call, or extends the last one if the instances directly follow it in the same batch. */
    void append(Batch batch, int first, int count) {
        if (count == 0) {
            return;
        }
        PooledDraw last = size == 0 ? null : pool.get(size - 1);
        if (last != null && last.batch.equals(batch) && last.first + last.count == first) {
            last.count += count;
            return;
        }
        if (size == pool.size()) {
            pool.add(new PooledDraw(batch));
        }
        PooledDraw draw = pool.get(size++);
        draw.batch = batch;
        draw.first = first;
        draw.count = count;
    }

    /** Makes the unused pool entries refer to a live batch, or drops them, so that they keep no model in memory. */
    void releaseUnused() {
        if (size == 0) {
            pool.clear();
        }
        for (int i = size; i < pool.size(); i++) {
            pool.get(i).batch = pool.get(0).batch;
        }
    }

    @Override
    public Draw get(int index) {
        return pool.get(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }
}
