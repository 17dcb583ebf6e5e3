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
 * Foretells the order of the next frame's calls, and changes nothing. It seats the functions that are still to join as
 * the frame's start will, and then walks the batches as the frame will.
 */
final class RunningOrder {
    private final Plan plan;
    private final Survey survey;
    private final List<Map<BatchKey, Seats>> stages = new ArrayList<>();
    private final Set<Entry> seated = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<Entry, Integer> dueTurns = new IdentityHashMap<>();
    private final List<Entry> order = new ArrayList<>();

    /** A batch as it will be. One without slots will not exist. */
    private static final class Seats {
        final BatchKey key;
        final List<@Nullable Entry> slots = new ArrayList<>();
        final List<Entry> idle = new ArrayList<>();

        @Nullable
        Batch batch;

        Seats(BatchKey key) {
            this.key = key;
        }
    }

    private RunningOrder(Plan plan, Survey survey) {
        this.plan = plan;
        this.survey = survey;
    }

    /** Orders all entries, of which the arrivals join at the frame's start. */
    static List<Entry> of(List<Entry> all, List<Entry> arrivals, Plan plan, Survey survey) {
        RunningOrder running = new RunningOrder(plan, survey);
        plan.stages().forEach(running::copy);
        arrivals.forEach(running::seat);
        plan.unbatched().stream()
                .filter(entry -> entry.state == Entry.State.JOINED)
                .forEach(running::seat);
        all.forEach(running::seat);
        running.numberDue(all, arrivals);
        running.stages.forEach(running::walk);
        return running.order;
    }

    private void copy(Stage stage) {
        Map<BatchKey, Seats> batches = new LinkedHashMap<>();
        for (Batch batch : stage.unsortedBatches()) {
            Seats seats = new Seats(batch.key);
            seats.batch = batch;
            seats.slots.addAll(Collections.nCopies(batch.slotCount(), null));
            batch.forEachEntry(entry -> {
                seats.slots.set(entry.slot, entry);
                seated.add(entry);
            });
            batches.put(batch.key, seats);
        }
        stages.add(batches);
    }

    private void seat(Entry entry) {
        if (seated.add(entry)) {
            Seats seats = stages.get(entry.stage()).computeIfAbsent(new BatchKey().describe(entry), Seats::new);
            (entry.state == Entry.State.IDLE ? seats.idle : seats.slots).add(entry);
        }
    }

    /** Timed functions are called in the order in which their wheel gives them up. */
    private void numberDue(List<Entry> all, List<Entry> arrivals) {
        Map<CooldownWheel, Map<Integer, Entry>> byWheel = new IdentityHashMap<>();
        Map<CooldownWheel, List<Entry>> immediate = new IdentityHashMap<>();
        for (Entry entry : all) {
            if (entry.period != null) {
                byWheel.computeIfAbsent(plan.cooldowns().wheelOf(entry), wheel -> new HashMap<>())
                        .put(entry.cooldown, entry);
            }
        }
        for (Entry entry : arrivals) {
            if (entry.period != null && !entry.traits.spread()) {
                immediate
                        .computeIfAbsent(plan.cooldowns().wheelOf(entry), wheel -> new ArrayList<>())
                        .add(entry);
            }
        }
        plan.cooldowns().wheels().forEach(wheel -> {
            Map<Integer, Entry> byId = byWheel.getOrDefault(wheel, Map.of());
            List<Entry> joining = immediate.getOrDefault(wheel, List.of());
            wheel.foretellDue(joining.size(), survey.clocks())
                    .forEach(id -> dueTurns.put(id < 0 ? joining.get(~id) : byId.get(id), dueTurns.size()));
        });
    }

    private void walk(Map<BatchKey, Seats> stage) {
        List<Seats> batches = new ArrayList<>(stage.values());
        batches.sort(Comparator.comparing(seats -> seats.key, BatchKey.RUNNING_ORDER));
        int from = 0;
        for (int to = 1; to <= batches.size(); to++) {
            if (to == batches.size()
                    || BatchKey.RUNNING_ORDER.compare(batches.get(from).key, batches.get(to).key) != 0) {
                takeTurns(batches.subList(from, to));
                from = to;
            }
        }
    }

    private void takeTurns(List<Seats> batches) {
        List<Entry> resting = new ArrayList<>();
        List<List<@Nullable Entry>> runs = new ArrayList<>();
        long calls = 0;
        for (Seats seats : batches) {
            if (seats.slots.stream().anyMatch(Objects::nonNull)) {
                List<@Nullable Entry> run = calls(seats, resting);
                runs.add(run);
                calls += run.size();
            }
            resting.addAll(seats.idle);
        }
        long turns = batches.get(0).key.anyThread ? 1 : Stage.turns(calls, runs.size());
        for (long turn = 0; turn < turns; turn++) {
            for (List<@Nullable Entry> run : runs) {
                for (Entry entry :
                        run.subList((int) (run.size() * turn / turns), (int) (run.size() * (turn + 1) / turns))) {
                    if (entry != null) {
                        order.add(entry);
                    }
                }
            }
        }
        order.addAll(resting);
    }

    /** The positions of a batch's run, where a hole counts as it does in the frame. */
    private List<@Nullable Entry> calls(Seats seats, List<Entry> resting) {
        List<Entry> called = new ArrayList<>();
        for (Entry entry : seats.slots) {
            if (entry != null) {
                boolean due = !seats.key.timed || dueTurns.containsKey(entry);
                (due && survey.idle(entry).isEmpty() ? called : resting).add(entry);
            }
        }
        if (seats.key.timed) {
            called.sort(Comparator.comparing(entry -> dueTurns.getOrDefault(entry, 0)));
        } else if (!called.isEmpty() && seats.batch != null && seats.batch.willCallHoles(seats.slots)) {
            return seats.slots;
        }
        return new ArrayList<>(called);
    }
}
