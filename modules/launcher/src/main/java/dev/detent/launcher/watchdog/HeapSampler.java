package dev.detent.launcher.watchdog;

import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Samples the heap to find out when it is full, and holds a small reserve that is freed to let such a run end. It uses
 * only {@code java.base}, and allocates rarely, since a thread that allocates in a full heap waits for seconds. For one
 * thread, except {@link #frameEnded}, {@link #allowSlowCollecting} and {@link #releaseReserve}.
 */
final class HeapSampler {
    private static final int MARKERS = 256;
    private static final int PROBE_BYTES = 16 << 10;
    private static final int FAILED_PROBES_OF_A_FULL_HEAP = 4;
    private static final long FREE_BYTES_THAT_NEED_NO_RESERVE = 1L << 30;

    private final Runtime runtime = Runtime.getRuntime();
    private final GcThrashingDetector thrashing = new GcThrashingDetector();

    /** Old objects that are released one at a time. Only a full collection clears one, which is how it is detected. */
    private final @Nullable Object[] markers = new Object[MARKERS];

    private final List<WeakReference<Object>> markerReferences = new ArrayList<>(MARKERS);

    /** The JVM clears this before it throws {@link OutOfMemoryError}, even if nobody reports that error. */
    private SoftReference<byte[]> probe = new SoftReference<>(null);

    private volatile boolean slowCollectingAllowed;
    private volatile boolean frameEnded;
    private long lastSample = System.nanoTime();
    private int failedProbes;
    private boolean mayReserve = true;

    @SuppressWarnings("UnusedVariable") // It is there to take up room.
    private byte @Nullable [] reserve;

    HeapSampler() {
        keepReserve(runtime.maxMemory());
    }

    /** Takes a sample after a sleep of the given intended length, and returns whether the heap is full. */
    boolean isFull(long sleptNanos) {
        try {
            long used = runtime.totalMemory() - runtime.freeMemory();
            boolean collected = wasCollected();
            // The clock is read last, since reading the heap waits for a collection that has begun.
            long nanos = System.nanoTime() - lastSample;
            lastSample += nanos;
            if (frameEnded) {
                frameEnded = false;
                thrashing.frameEnded();
            }
            thrashing.add((double) used / runtime.maxMemory(), nanos, nanos - sleptNanos, collected);
            if (thrashing.isFull() && !slowCollectingAllowed) {
                return true;
            }
            if (probe.get() == null) {
                probe = new SoftReference<>(new byte[PROBE_BYTES]);
            }
            failedProbes = 0;
            if (markerReferences.isEmpty()) {
                makeMarkers();
            }
            keepReserve(runtime.maxMemory() - used);
        } catch (OutOfMemoryError e) {
            failedProbes++;
        }
        return failedProbes >= FAILED_PROBES_OF_A_FULL_HEAP;
    }

    /** Whether collecting has taken nearly all of the last few seconds, in a heap that stayed nearly full. */
    boolean isThrashing() {
        return thrashing.isThrashing();
    }

    void frameEnded() {
        frameEnded = true;
    }

    /** Whether the next sample should come at once. A failed probe is repeated slowly, in case memory is freed. */
    boolean wantsQuickSamples() {
        return thrashing.isSuspect() && failedProbes == 0;
    }

    /** From now on, only a heap with no room at all counts as full. */
    void allowSlowCollecting() {
        slowCollectingAllowed = true;
    }

    synchronized void releaseReserve() {
        mayReserve = false;
        reserve = null;
    }

    /** G1 can reuse only whole regions, and gives one to an array of over half their size. */
    private synchronized void keepReserve(long freeBytes) {
        if (mayReserve && freeBytes < FREE_BYTES_THAT_NEED_NO_RESERVE) {
            mayReserve = false;
            reserve = new byte[(int) Math.min(Math.max(runtime.maxMemory() / 2048, 512 << 10), 16 << 20)];
        }
    }

    private boolean wasCollected() {
        int last = markerReferences.size() - 1;
        boolean collected = last >= 0 && markerReferences.get(last).refersTo(null);
        if (collected) {
            markerReferences.remove(last--);
        }
        if (last >= 0) {
            markers[last] = null;
        }
        return collected;
    }

    private void makeMarkers() {
        for (int i = 0; i < MARKERS; i++) {
            Object marker = new Object();
            markers[i] = marker;
            markerReferences.add(new WeakReference<>(marker));
        }
    }
}
