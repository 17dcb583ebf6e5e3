package dev.detent.world.pose;

import dev.detent.tick.api.state.ExternalState;
import org.jspecify.annotations.Nullable;

/**
 * The positions, the rotations or the scales of one {@link PosePage}, in a flat array for each {@link PoseView}.
 *
 * <p>The views share one array until the game thread writes, and that first write copies it. So publishing copies
 * nothing, and values that do not change are stored once. A column that was never written has no array of its own.
 */
final class PoseColumn implements ExternalState {
    private static final Object DEFAULTS = new Object();

    final PosePage page;

    /** The number of floats for each pose. */
    final int width;

    transient float[] live;

    /** Whether the store lists it as written since the frame's start. */
    transient boolean listed;

    /** Whether the next write must first copy the array, or tell the store. */
    private transient boolean writeProtected = true;

    private final transient float[] initial;
    private final transient float @Nullable [][] buffers;
    private transient volatile float[] early;
    private transient volatile float[] late;

    /** {@code initial} holds the default values, and is shared with other pages. */
    PoseColumn(PosePage page, int width, float[] initial) {
        this.page = page;
        this.width = width;
        this.initial = initial;
        buffers = page.holdsFinalPoses() ? null : new float[3][];
        live = initial;
        early = initial;
        late = initial;
    }

    float[] values(PoseView view) {
        return view == PoseView.LIVE || buffers == null ? live : view == PoseView.EARLY ? early : late;
    }

    /** The live array, ready to be written. */
    float[] writable() {
        if (writeProtected) {
            prepareWrite();
        }
        return live;
    }

    boolean hasOnlyDefaults() {
        return live == initial;
    }

    /** Makes the next write tell the store, even if it needs no copy. */
    void reportNextWrite() {
        writeProtected = true;
    }

    /** Functions that started earlier may still read the early array when the late one is published. */
    void publish(PoseView view) {
        if (view == PoseView.EARLY) {
            early = live;
        }
        late = live;
        writeProtected = true;
    }

    /** Shows a new actor's values in every view. No running function knows its index yet. */
    void publishOne(int index) {
        if (early == live) {
            return;
        }
        if (early == initial) {
            float[] own = copyOf(initial);
            late = late == initial ? own : late;
            early = own;
        }
        float[] earlyValues = early;
        float[] lateValues = late;
        for (int at = index * width; at < (index + 1) * width; at++) {
            earlyValues[at] = live[at];
            lateValues[at] = live[at];
        }
    }

    /** Only the live values are state: the next frame's start publishes them. */
    @Override
    public Object capture(@Nullable Object spare) {
        if (hasOnlyDefaults()) {
            return DEFAULTS;
        }
        float[] copy = spare instanceof float[] old && old.length == live.length ? old : new float[live.length];
        System.arraycopy(live, 0, copy, 0, copy.length);
        return copy;
    }

    @Override
    public void restore(Object captured) {
        if (captured != DEFAULTS || !hasOnlyDefaults()) {
            float[] values = captured instanceof float[] copy ? copy : initial;
            System.arraycopy(values, 0, writable(), 0, values.length);
        }
    }

    private void prepareWrite() {
        if (live == early || live == late) {
            live = copyOf(live);
        }
        writeProtected = false;
        if (buffers != null) {
            page.store.columnWritten(this);
        }
    }

    /** Copies into an array that no view uses. There are three views, so three arrays are enough. */
    private float[] copyOf(float[] values) {
        int length = page.flags.length * width;
        float[] copy = buffers == null ? new float[length] : unusedBuffer(buffers, length);
        System.arraycopy(values, 0, copy, 0, length);
        return copy;
    }

    private float[] unusedBuffer(float[][] all, int length) {
        int next = 0;
        while (all[next] == live || all[next] == early || all[next] == late) {
            next++;
        }
        if (all[next] == null) {
            all[next] = new float[length];
        }
        return all[next];
    }
}
