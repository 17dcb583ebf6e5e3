package dev.detent.tick.scheduler.plan;

import dev.detent.tick.scheduler.call.ThreadGate;
import dev.detent.tick.scheduler.time.Clocks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The functions that were registered or enabled and have not joined the plan, and the limits on them (C2, C3). */
public final class Arrivals {
    private static final Comparator<Arrival> PREREQUISITES_FIRST =
            Comparator.comparingLong(arrival -> arrival.entry().depth());

    private static final int MAX_QUOTED_LENGTH = 120;

    private final Plan plan;
    private final Clocks clocks;
    private final int maxWaves;
    private final int maxNewcomers;
    private final Spreading spreading = new Spreading();
    private final List<Entry> forNextFrame = new ArrayList<>();
    private final List<Arrival> forNextBarrier = new ArrayList<>();
    private final List<Entry> admitted = new ArrayList<>();
    private int waves;
    private int newcomers;
    private @Nullable String warning;

    /** A frame runs at most so many waves and newcomers. */
    public Arrivals(Plan plan, Clocks clocks, int maxWaves, int maxNewcomers) {
        this.plan = plan;
        this.clocks = clocks;
        this.maxWaves = maxWaves;
        this.maxNewcomers = maxNewcomers;
    }

    /** What to tell the host if this frame reached a limit, or null. */
    public @Nullable String warning() {
        return warning;
    }

    /** Those that will join at the next frame's start, in their order. */
    List<Entry> waiting() {
        return forNextFrame.stream()
                .filter(entry -> entry.state == Entry.State.ARRIVING)
                .toList();
    }

    void add(Entry entry, ThreadGate gate) {
        if (entry.queued) {
            return;
        }
        entry.queued = true;
        if (plan.isRunning()) {
            forNextBarrier.add(new Arrival(entry, gate.author()));
        } else {
            forNextFrame.add(entry);
        }
    }

    /** Lets all that wait join a frame that is starting. */
    void joinAtFrameStart() {
        waves = 0;
        newcomers = 0;
        warning = null;
        for (int i = 0; i < forNextFrame.size(); i++) {
            Entry entry = forNextFrame.get(i);
            entry.queued = false;
            if (entry.state == Entry.State.ARRIVING) {
                admit(entry);
            }
        }
        forNextFrame.clear();
        spreading.start(plan.cooldowns());
        for (int i = 0; i < admitted.size(); i++) {
            plan.insert(admitted.get(i));
        }
        admitted.clear();
    }

    /** Lets the newcomers join after the barrier of a stage, and returns the wave of those whose stage has passed. */
    @Nullable
    Stage joinAfter(int stage) {
        if (forNextBarrier.isEmpty()) {
            return null;
        }
        if (forNextBarrier.size() > maxNewcomers - newcomers) {
            forNextBarrier.sort(PREREQUISITES_FIRST);
        }
        for (Arrival arrival : forNextBarrier) {
            admitOrPostpone(arrival, stage);
        }
        forNextBarrier.clear();
        spreading.start(plan.cooldowns());
        Stage wave = null;
        for (Entry entry : admitted) {
            if (entry.period != null && !plan.cooldowns().wheelOf(entry).isDue(entry.cooldown)) {
                plan.insertLater(entry);
            } else if (entry.stage() > stage) {
                plan.insertDue(entry, null);
            } else {
                wave = wave == null ? plan.newWave() : wave;
                plan.insertDue(entry, wave);
            }
        }
        admitted.clear();
        waves += wave == null ? 0 : 1;
        return wave;
    }

    private void admitOrPostpone(Arrival arrival, int stage) {
        Entry entry = arrival.entry();
        if (entry.state != Entry.State.ARRIVING) {
            entry.queued = false;
        } else if (entry.frame == clocks.frame() || !entry.traits.runsIn(clocks)) {
            forNextFrame.add(entry);
        } else if (newcomers == maxNewcomers) {
            postpone(arrival, maxNewcomers + " newcomers");
        } else if (waves == maxWaves && entry.stage() <= stage) {
            postpone(arrival, maxWaves + " waves of newly spawned functions");
        } else {
            entry.queued = false;
            newcomers++;
            admit(entry);
        }
    }

    private void admit(Entry entry) {
        entry.state = Entry.State.JOINED;
        admitted.add(entry);
        if (entry.period != null && entry.traits.spread()) {
            spreading.add(entry, entry.period);
        } else if (entry.period != null) {
            entry.cooldown = plan.cooldowns().wheelOf(entry).addImmediate(entry.period, Entry.NEVER);
        }
    }

    private void postpone(Arrival arrival, String limit) {
        forNextFrame.add(arrival.entry());
        if (warning == null) {
            String spawner = arrival.spawner() == null ? "the host" : quoted(arrival.spawner());
            warning = "Frame " + clocks.frame() + " reached its limit of " + limit + " while " + spawner
                    + " was spawning " + quoted(arrival.entry()) + ". The rest start in the next frame.";
        }
    }

    /** A spawner that spawns spawners tends to make ever longer names. */
    private static String quoted(Object function) {
        String name = function.toString();
        return '"' + (name.length() > MAX_QUOTED_LENGTH ? name.substring(0, MAX_QUOTED_LENGTH) + "..." : name) + '"';
    }

    private record Arrival(Entry entry, @Nullable Object spawner) {}
}
