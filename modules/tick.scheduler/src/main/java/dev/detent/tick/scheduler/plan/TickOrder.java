package dev.detent.tick.scheduler.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Lists functions in the order of the next frame. That order follows from the functions alone (rule P9), so this sorts
 * them and needs nothing from the frame's plan.
 */
final class TickOrder {
    private TickOrder() {}

    /** A function that is not called comes after those that run together with it. */
    static List<TickEntry> of(List<TickEntry> all, Predicate<TickEntry> isCalled) {
        Map<TickEntry, TickBatchKey> keys = new IdentityHashMap<>();
        all.forEach(entry -> keys.put(entry, new TickBatchKey().setFrom(entry)));
        Comparator<TickEntry> byPlace =
                Comparator.comparingInt(TickEntry::stage).thenComparing(keys::get, TickBatchKey.RUNNING_ORDER);
        List<TickEntry> sorted = new ArrayList<>(all);
        sorted.sort(byPlace.thenComparingInt(TickEntry::shuffledOrder).thenComparing(TickEntry.OLDEST_FIRST));
        List<TickEntry> order = new ArrayList<>(sorted.size());
        int from = 0;
        for (int to = 1; to <= sorted.size(); to++) {
            if (to == sorted.size() || byPlace.compare(sorted.get(from), sorted.get(to)) != 0) {
                addTogether(sorted.subList(from, to), keys, isCalled, order);
                from = to;
            }
        }
        return order;
    }

    private static void addTogether(
            List<TickEntry> entries,
            Map<TickEntry, TickBatchKey> keys,
            Predicate<TickEntry> isCalled,
            List<TickEntry> order) {
        Map<TickBatchKey, List<TickEntry>> callsByBatch = new LinkedHashMap<>();
        List<TickEntry> notCalled = new ArrayList<>();
        for (TickEntry entry : entries) {
            List<TickEntry> calls = entry.state() == TickEntry.EntryState.IDLE
                    ? notCalled
                    : callsByBatch.computeIfAbsent(keys.get(entry), key -> new ArrayList<>());
            (isCalled.test(entry) ? calls : notCalled).add(entry);
        }
        List<Map.Entry<TickBatchKey, List<TickEntry>>> batches = new ArrayList<>(callsByBatch.entrySet());
        TickThreading threading = TickThreading.of(entries.get(0));
        if (threading == TickThreading.PARALLEL) {
            ParallelSteps.sort(batches, Map.Entry::getKey);
        }
        batches.removeIf(batch -> batch.getValue().isEmpty());
        long slices = threading == TickThreading.GAME_THREAD
                ? TickStage.sliceCount(entries.size() - notCalled.size(), batches.size())
                : 1;
        for (long slice = 0; slice < slices; slice++) {
            for (Map.Entry<TickBatchKey, List<TickEntry>> batch : batches) {
                List<TickEntry> calls = batch.getValue();
                order.addAll(calls.subList(
                        TickStage.sliceStart(calls.size(), slice, slices),
                        TickStage.sliceStart(calls.size(), slice + 1, slices)));
            }
        }
        order.addAll(notCalled);
    }
}
