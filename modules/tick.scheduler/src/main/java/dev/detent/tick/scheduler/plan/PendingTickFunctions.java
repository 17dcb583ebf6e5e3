package dev.detent.tick.scheduler.plan;

import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.scheduler.call.GameThreadGuard;
import dev.detent.tick.scheduler.time.FrameClocks;
import dev.detent.tick.scheduler.time.TickPeriod;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds the functions that were registered or enabled until they join the plan, at a barrier or at the next frame's
 * start. It also enforces the limits on waves and newcomers (rules C2 and C3).
 */
public final class PendingTickFunctions {
    private static final Comparator<TickEntry> PREREQUISITES_FIRST =
            Comparator.comparingLong(TickEntry::depth).thenComparing(TickEntry.OLDEST_FIRST);

    private static final int MAX_QUOTED_LENGTH = 120;

    private final FramePlan plan;
    private final FrameClocks clocks;
    private final int maxWaves;
    private final int maxNewcomers;
    private final FirstTickSpreader spreader = new FirstTickSpreader();

    /** Those that a server skips are spread apart from the rest, or the rest would tick in other frames on a server. */
    private final FirstTickSpreader notOnServersSpreader = new FirstTickSpreader();

    private final List<TickEntry> forNextFrame = new ArrayList<>();
    private final List<TickEntry> forNextBarrier = new ArrayList<>();

    /** The function or timer that added each of those, in the order of adding; null for the host. */
    private final List<@Nullable Object> spawners = new ArrayList<>();

    private final List<TickEntry> joining = new ArrayList<>();
    private final List<TickEntry> admitted = new ArrayList<>();
    private int waves;
    private int newcomers;
    private @Nullable String warning;

    /** A frame runs at most {@code maxWaves} waves and {@code maxNewcomers} newcomers. */
    public PendingTickFunctions(FramePlan plan, FrameClocks clocks, int maxWaves, int maxNewcomers) {
        this.plan = plan;
        this.clocks = clocks;
        this.maxWaves = maxWaves;
        this.maxNewcomers = maxNewcomers;
    }

    /** The warning for the host if this frame reached a limit; otherwise null. */
    public @Nullable String warning() {
        return warning;
    }

    void visitState(StateVisitor visitor) {
        visitor.number("spreadPhase", spreader.phase());
    }

    void add(TickEntry entry, GameThreadGuard guard) {
        if (entry.queued) {
            return;
        }
        entry.queued = true;
        if (plan.isRunning()) {
            forNextBarrier.add(entry);
            spawners.add(guard.currentCaller());
        } else {
            forNextFrame.add(entry);
        }
    }

    /** Adds all the waiting functions to the frame that is starting. */
    void joinAtFrameStart() {
        waves = 0;
        newcomers = 0;
        warning = null;
        TickEntry.sortOldestFirst(forNextFrame);
        for (int i = 0; i < forNextFrame.size(); i++) {
            TickEntry entry = forNextFrame.get(i);
            entry.queued = false;
            if (entry.state() == TickEntry.EntryState.PENDING) {
                admit(entry);
            }
        }
        forNextFrame.clear();
        startSpreadFunctions();
        for (int i = 0; i < admitted.size(); i++) {
            plan.insert(admitted.get(i));
        }
        admitted.clear();
    }

    /** Adds the newcomers after a stage's barrier, and returns a wave of those whose own stage has passed, if any. */
    @Nullable
    TickStage joinAfter(int stage) {
        if (forNextBarrier.isEmpty()) {
            return null;
        }
        for (int i = 0; i < forNextBarrier.size(); i++) {
            joining.add(forNextBarrier.get(i));
        }
        if (joining.size() > maxNewcomers - newcomers) {
            joining.sort(PREREQUISITES_FIRST);
        } else {
            TickEntry.sortOldestFirst(joining);
        }
        for (TickEntry entry : joining) {
            admitOrPostpone(entry, stage);
        }
        joining.clear();
        forNextBarrier.clear();
        spawners.clear();
        TickEntry.sortOldestFirst(admitted);
        startSpreadFunctions();
        for (TickEntry entry : admitted) {
            if (entry.period() != null && !plan.intervals().wheelOf(entry).isDue(entry.wheelId())) {
                plan.insertLater(entry);
            } else if (entry.stage() > stage) {
                plan.insertDue(entry);
            } else {
                joining.add(entry);
            }
        }
        admitted.clear();
        TickStage wave = joining.isEmpty() ? null : plan.newWave(joining);
        joining.clear();
        waves += wave == null ? 0 : 1;
        return wave;
    }

    void save(SaveWriter out) {
        out.number("spreadPhase", spreader.phase());
        out.number("notOnServersSpreadPhase", notOnServersSpreader.phase());
    }

    void load(SaveReader in) {
        spreader.setPhase(in.finiteDouble("spreadPhase"));
        notOnServersSpreader.setPhase(in.finiteDouble("notOnServersSpreadPhase"));
    }

    /** Call it between frames, when no function is registered. */
    void clear() {
        forNextFrame.clear();
    }

    private void admitOrPostpone(TickEntry entry, int stage) {
        if (entry.state() != TickEntry.EntryState.PENDING) {
            entry.queued = false;
        } else if (entry.frame == clocks.frame() || !entry.specFlags.runsIn(clocks)) {
            forNextFrame.add(entry);
        } else if (newcomers == maxNewcomers) {
            postpone(entry, maxNewcomers + " newcomers");
        } else if (waves == maxWaves && entry.stage() <= stage) {
            postpone(entry, maxWaves + " waves of newly spawned functions");
        } else {
            entry.queued = false;
            newcomers++;
            admit(entry);
        }
    }

    private void startSpreadFunctions() {
        spreader.start(plan.intervals());
        notOnServersSpreader.start(plan.intervals());
    }

    private void admit(TickEntry entry) {
        entry.setState(TickEntry.EntryState.JOINED);
        admitted.add(entry);
        TickPeriod period = entry.period();
        if (period != null && entry.specFlags.spread()) {
            (entry.specFlags.notOnServers() ? notOnServersSpreader : spreader).add(entry, period);
        } else if (period != null) {
            entry.timing().wheelId = plan.intervals().wheelOf(entry).addImmediate(period, TickEntry.NEVER);
        }
    }

    private void postpone(TickEntry entry, String limit) {
        forNextFrame.add(entry);
        if (warning == null) {
            Object caller = spawners.get(forNextBarrier.indexOf(entry));
            String spawner = caller == null ? "the host" : quoted(caller);
            warning = "Frame " + clocks.frame() + " reached its limit of " + limit + " while " + spawner
                    + " was spawning " + quoted(entry) + ". The rest start in the next frame.";
        }
    }

    /** A spawner that spawns spawners tends to make ever longer names. */
    private static String quoted(Object function) {
        String name = function.toString();
        return '"' + (name.length() > MAX_QUOTED_LENGTH ? name.substring(0, MAX_QUOTED_LENGTH) + "..." : name) + '"';
    }
}
