package dev.detent.tick.scheduler.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Gives the functions random depths that still obey the edges, for shuffle mode. The depths follow from the seed, the
 * frame and the functions' serials, so asking for the plan early changes nothing.
 *
 * <p>Parallel functions that use poses and have the same true depth stay together, since rule A4 promises that they all
 * see the same poses. They are shuffled within their depth instead.
 */
final class DepthShuffler {
    private static final Comparator<TickGraphVertex> SHALLOWEST_FIRST = Comparator.<TickGraphVertex>comparingLong(
                    vertex -> vertex.depth)
            .thenComparing(vertex -> vertex.function != null);

    private static final long DEPTHS = 1L << 50;

    /** Functions that follow one prerequisite are spread over this many depths, so that they are shuffled too. */
    private static final long SPREAD = 1L << 16;

    /** Each of these makes a batch, and the parallel batches of one depth are compared in pairs, so they are few. */
    private static final int ORDERS_WITHIN_DEPTH = 8;

    private final long seed;
    private final Map<Long, Long> sharedByTrueDepth = new HashMap<>();
    private long frameSeed;

    DepthShuffler(long seed) {
        this.seed = seed;
    }

    void shuffle(List<TickGraphVertex> vertices, long frame) {
        frameSeed = mix(mix(seed) + frame);
        sharedByTrueDepth.clear();
        place(vertices);
    }

    /** Places vertices whose true depths are up to date, after those of their prerequisites that are not among them. */
    void place(List<TickGraphVertex> vertices) {
        List<TickGraphVertex> sorted = new ArrayList<>(vertices);
        sorted.sort(SHALLOWEST_FIRST);
        int from = 0;
        for (int to = 1; to <= sorted.size(); to++) {
            if (to == sorted.size() || sorted.get(to).depth != sorted.get(from).depth) {
                placeOneDepth(sorted.subList(from, to));
                from = to;
            }
        }
    }

    private void placeOneDepth(List<TickGraphVertex> vertices) {
        long trueDepth = vertices.get(0).depth;
        long shared = sharedByTrueDepth.getOrDefault(trueDepth, Math.floorMod(mix(frameSeed + ~trueDepth), DEPTHS));
        for (TickGraphVertex vertex : vertices) {
            if (vertex.function == null) {
                vertex.plannedDepth = earliest(vertex);
            } else if (vertex.function.sharesPoses()) {
                shared = Math.max(shared, earliest(vertex));
            }
        }
        sharedByTrueDepth.putIfAbsent(trueDepth, shared);
        for (TickGraphVertex vertex : vertices) {
            if (vertex.function != null) {
                placeFunction(vertex, vertex.function, shared);
            }
        }
    }

    private void placeFunction(TickGraphVertex vertex, PlaceableFunction function, long sharedDepth) {
        long random = Math.floorMod(mix(frameSeed + function.serial()), DEPTHS);
        if (function.sharesPoses()) {
            vertex.plannedDepth = sharedDepth;
            vertex.shuffledOrder = (byte) (random % ORDERS_WITHIN_DEPTH);
        } else {
            vertex.plannedDepth = Math.max(earliest(vertex) + random % SPREAD, random);
        }
        // During a frame only newcomers are placed, so their sets must learn of them here.
        for (int i = 0; i < vertex.dependents.size(); i++) {
            TickGraphVertex dependent = vertex.dependents.get(i);
            if (dependent.boundary != null) {
                dependent.plannedDepth = Math.max(dependent.plannedDepth, vertex.plannedDepth + 1);
            }
        }
    }

    private static long earliest(TickGraphVertex vertex) {
        long depth = 0;
        for (int i = 0; i < vertex.prerequisites.size(); i++) {
            depth = Math.max(depth, vertex.prerequisites.get(i).plannedDepth + 1);
        }
        return depth;
    }

    private static long mix(long value) {
        return new SplittableRandom(value).nextLong();
    }
}
