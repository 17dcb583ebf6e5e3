package dev.detent.tick.scheduler.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Predicts the order of the next frame's calls, and changes nothing. It puts the pending functions in batches as the
 * frame's start will, and then walks the batches as the frame will.
 */
final class TickOrderPrediction {
    private final FramePlan plan;
    private final TickPlacementInspector inspector;
    private final List<Map<TickBatchKey, PredictedBatch>> stages = new ArrayList<>();
    private final Set<TickEntry> placed = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<TickEntry, Integer> dueOrder = new IdentityHashMap<>();
    private final List<TickEntry> order = new ArrayList<>();

    /** A batch as it will be in the next frame. If it has no slots, it will not exist. */
    private static final class PredictedBatch {
        final TickBatchKey key;
        final List<@Nullable TickEntry> slots = new ArrayList<>();
        final List<TickEntry> idle = new ArrayList<>();

        @Nullable
        TickBatch batch;

        PredictedBatch(TickBatchKey key) {
            this.key = key;
        }
    }

    private TickOrderPrediction(FramePlan plan, TickPlacementInspector inspector) {
        this.plan = plan;
        this.inspector = inspector;
    }

    /** Returns all the entries in running order. The pending ones are those that join at the frame's start. */
    static List<TickEntry> of(
            List<TickEntry> all, List<TickEntry> pending, FramePlan plan, TickPlacementInspector inspector) {
        TickOrderPrediction prediction = new TickOrderPrediction(plan, inspector);
        plan.stages().forEach(prediction::copy);
        pending.forEach(prediction::assignSlot);
        plan.unbatched().stream()
                .filter(entry -> entry.state == TickEntry.EntryState.JOINED)
                .forEach(prediction::assignSlot);
        all.forEach(prediction::assignSlot);
        prediction.numberDue(all, pending);
        prediction.stages.forEach(prediction::walk);
        return prediction.order;
    }

    private void copy(TickStage stage) {
        Map<TickBatchKey, PredictedBatch> batches = new LinkedHashMap<>();
        for (TickBatch batch : stage.unsortedBatches()) {
            PredictedBatch predicted = new PredictedBatch(batch.key);
            predicted.batch = batch;
            predicted.slots.addAll(Collections.nCopies(batch.slotCount(), null));
            batch.forEachEntry(entry -> {
                predicted.slots.set(entry.slot, entry);
                placed.add(entry);
            });
            batches.put(batch.key, predicted);
        }
        stages.add(batches);
    }

    private void assignSlot(TickEntry entry) {
        if (placed.add(entry)) {
            PredictedBatch predicted =
                    stages.get(entry.stage()).computeIfAbsent(new TickBatchKey().setFrom(entry), PredictedBatch::new);
            (entry.state == TickEntry.EntryState.IDLE ? predicted.idle : predicted.slots).add(entry);
        }
    }

    /** Functions with an interval are called in the order in which their wheel expires them. */
    private void numberDue(List<TickEntry> all, List<TickEntry> pending) {
        Map<IntervalTickWheel, Map<Integer, TickEntry>> byWheel = new IdentityHashMap<>();
        Map<IntervalTickWheel, List<TickEntry>> immediate = new IdentityHashMap<>();
        for (TickEntry entry : all) {
            if (entry.period != null) {
                byWheel.computeIfAbsent(plan.intervals().wheelOf(entry), wheel -> new HashMap<>())
                        .put(entry.wheelId, entry);
            }
        }
        for (TickEntry entry : pending) {
            if (entry.period != null && !entry.specFlags.spread()) {
                immediate
                        .computeIfAbsent(plan.intervals().wheelOf(entry), wheel -> new ArrayList<>())
                        .add(entry);
            }
        }
        plan.intervals().wheels().forEach(wheel -> {
            Map<Integer, TickEntry> byId = byWheel.getOrDefault(wheel, Map.of());
            List<TickEntry> joining = immediate.getOrDefault(wheel, List.of());
            wheel.predictDue(joining.size(), inspector.clocks)
                    .forEach(id -> dueOrder.put(id < 0 ? joining.get(~id) : byId.get(id), dueOrder.size()));
        });
    }

    private void walk(Map<TickBatchKey, PredictedBatch> stage) {
        List<PredictedBatch> batches = new ArrayList<>(stage.values());
        batches.sort(Comparator.comparing(predicted -> predicted.key, TickBatchKey.RUNNING_ORDER));
        int from = 0;
        for (int to = 1; to <= batches.size(); to++) {
            if (to == batches.size()
                    || TickBatchKey.RUNNING_ORDER.compare(batches.get(from).key, batches.get(to).key) != 0) {
                interleave(batches.subList(from, to));
                from = to;
            }
        }
    }

    private void interleave(List<PredictedBatch> batches) {
        List<TickEntry> notCalled = new ArrayList<>();
        List<List<@Nullable TickEntry>> runs = new ArrayList<>();
        long calls = 0;
        for (PredictedBatch predicted : batches) {
            if (predicted.slots.stream().anyMatch(Objects::nonNull)) {
                List<@Nullable TickEntry> run = calls(predicted, notCalled);
                runs.add(run);
                calls += run.size();
            }
            notCalled.addAll(predicted.idle);
        }
        long slices = batches.get(0).key.anyThread ? 1 : TickStage.sliceCount(calls, runs.size());
        for (long slice = 0; slice < slices; slice++) {
            for (List<@Nullable TickEntry> run : runs) {
                for (TickEntry entry :
                        run.subList((int) (run.size() * slice / slices), (int) (run.size() * (slice + 1) / slices))) {
                    if (entry != null) {
                        order.add(entry);
                    }
                }
            }
        }
        order.addAll(notCalled);
    }

    /** A batch's calls by position, with null for each hole that the frame will count as a position. */
    private List<@Nullable TickEntry> calls(PredictedBatch predicted, List<TickEntry> notCalled) {
        List<TickEntry> called = new ArrayList<>();
        for (TickEntry entry : predicted.slots) {
            if (entry != null) {
                boolean due = !predicted.key.timed || dueOrder.containsKey(entry);
                (due && inspector.idleReasons(entry).isEmpty() ? called : notCalled).add(entry);
            }
        }
        if (predicted.key.timed) {
            called.sort(Comparator.comparing(entry -> dueOrder.getOrDefault(entry, 0)));
        } else if (!called.isEmpty() && predicted.batch != null && predicted.batch.willCallHoles(predicted.slots)) {
            return predicted.slots;
        }
        return new ArrayList<>(called);
    }
}
