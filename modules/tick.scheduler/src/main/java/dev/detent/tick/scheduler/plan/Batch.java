package dev.detent.tick.scheduler.plan;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.scheduler.call.CallContext;
import dev.detent.tick.scheduler.call.Calls;
import dev.detent.tick.scheduler.call.ClassLoop;
import dev.detent.tick.scheduler.graph.Placement;
import dev.detent.tick.scheduler.time.Clock;
import dev.detent.tick.scheduler.time.Clocks;
import dev.detent.tick.scheduler.time.IntList;
import dev.detent.tick.scheduler.workers.Job;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Functions of one class that can run in any order at one point of the frame.
 *
 * <p>A newcomer is appended, so the batch stays in order of age, which is roughly the order of addresses. One that
 * leaves leaves a hole, and holes are squeezed out at a frame's start once they make up a quarter; so positions stay
 * valid for whoever is running them.
 *
 * <p>An untimed batch calls all its slots, and keeps the time of the last tick once for all of them, so that the hot
 * loop never touches an entry. A timed batch calls only the slots that were listed as due.
 */
public final class Batch extends Calls {
    private static final int HOLE_SHARE = 4;

    final Stage stage;
    final BatchKey key;
    final @Nullable Job job;
    boolean needsTidying;

    private final Traits traits;
    private final ClassLoop classLoop;
    private final Cooldowns cooldowns;
    private final int number;
    private final IntList leaving = new IntList();
    private int slots;
    private int holes;
    private long listedInFrame;
    private long ranInFrame;
    private long lastTick = Entry.NEVER;

    /** Whether some function came with another last tick than the batch's. */
    private boolean mixedHistory;

    Batch(Stage stage, BatchKey key, Traits traits, ClassLoop loop, Cooldowns cooldowns) {
        super(loop, stage.group(), key.end);
        this.stage = stage;
        this.key = key;
        this.traits = traits;
        classLoop = loop;
        contextLoader = ContextLoader.of(key.type);
        this.cooldowns = cooldowns;
        number = key.timed ? cooldowns.number(this) : -1;
        int start = stage.group().ordinal();
        int lane = stage.isWave() ? Placement.WAVE_LANE : Placement.lane(start, key.end);
        job = key.anyThread ? new Job(this, lane, key.awaitedLanes, key.end > start) : null;
    }

    /** The lanes whose earlier layers must be done before it runs. */
    public int awaitedLanes() {
        return key.awaitedLanes;
    }

    /** Works out this frame's calls, of which there may be none. */
    public void begin(Clocks clocks) {
        if (key.timed ? listedInFrame != clocks.frame() : !traits.runsIn(clocks)) {
            startList();
            return;
        }
        if (!key.timed) {
            Clock clock = traits.clock();
            boolean inStep = lastTick == Entry.NEVER || lastTick == clock.now() - clock.advance();
            if (inStep && !mixedHistory && !key.dilated) {
                callAll(slots, clock.advance());
            } else {
                listEach(clock);
            }
            lastTick = clock.now();
        }
        ranInFrame = clocks.frame();
    }

    void add(Entry entry, long frame) {
        if (slots == functions.length) {
            resize(slots + slots / 2 + 1);
        }
        entry.batch = this;
        entry.frame = frame;
        functions[slots] = entry.function;
        handles[slots] = entry;
        seat(entry, slots++);
        noteOwner(entry.owner());
        classLoop.countFunction();
        if (entry.lastTick != Entry.NEVER) {
            lastTick = lastTick == Entry.NEVER ? entry.lastTick : lastTick;
            mixedHistory |= entry.lastTick != lastTick;
        }
    }

    /** Removes a function while no frame runs. */
    void remove(Entry entry) {
        entry.batch = null;
        free(entry.slot);
    }

    /** Removes a function during a frame. That cancels its call, unless workers may have it already (C1). */
    void removeDuring(Entry entry, long frame) {
        entry.batch = null;
        leaving.add(entry.slot);
        if (job == null || ranInFrame != frame) {
            functions[entry.slot] = null;
        }
    }

    void markDue(int slot, long delta, long missed, long frame) {
        if (listedInFrame != frame) {
            listedInFrame = frame;
            startList();
        }
        list(slot, key.dilated && handles[slot] instanceof Entry entry ? entry.dilate(delta) : delta, missed);
    }

    /** Whether a function's call in this frame has started, or is past cancelling. */
    boolean hasCalled(Entry entry, long frame, CallContext gameThread) {
        int position = ranInFrame == frame ? positionOf(entry.slot) : -1;
        return position >= 0 && (job != null || gameThread.hasReached(this, position));
    }

    long lastTickOf(Entry entry) {
        return !key.timed && ranInFrame >= entry.frame ? lastTick : entry.lastTick;
    }

    /** Frees the slots of the functions that left during the frame. */
    void releaseLeavers() {
        while (!leaving.isEmpty()) {
            free(leaving.pop());
        }
    }

    boolean isEmpty() {
        return holes == slots;
    }

    void discard() {
        stage.drop(this);
        if (key.timed) {
            cooldowns.forgetNumber(number);
        }
    }

    void compactIfSparse() {
        if (!isSparse(slots)) {
            return;
        }
        int kept = squeezeOutHoles();
        for (int slot = 0; slot < kept; slot++) {
            seat((Entry) requireNonNull(handles[slot]), slot);
        }
        Arrays.fill(functions, kept, slots, null);
        Arrays.fill(handles, kept, slots, null);
        slots = kept;
        holes = 0;
        if (kept < functions.length / 4) {
            resize(2 * kept);
        }
    }

    int slotCount() {
        return slots;
    }

    /** Whether the next frame's run of an untimed batch will count its holes, once it has grown to these slots. */
    boolean willCallHoles(List<@Nullable Entry> grown) {
        LongPredicate inStep =
                time -> time == Entry.NEVER || time == traits.clock().now();
        return inStep.test(lastTick)
                && !mixedHistory
                && !key.dilated
                && !isSparse(grown.size())
                && grown.subList(slots, grown.size()).stream()
                        .allMatch(entry -> entry == null || inStep.test(entry.lastTick));
    }

    /** Visits the functions that have not left. */
    void forEachEntry(Consumer<Entry> action) {
        for (int slot = 0; slot < slots; slot++) {
            if (handles[slot] instanceof Entry entry && entry.batch == this && entry.slot == slot) {
                action.accept(entry);
            }
        }
    }

    private boolean isSparse(int slotCount) {
        return holes * (long) HOLE_SHARE > slotCount;
    }

    /** Moves runs, not elements: each single store would fetch its object for a type check, and pay a write barrier. */
    private int squeezeOutHoles() {
        int kept = 0;
        int runStart = 0;
        for (int slot = 0; slot <= slots; slot++) {
            if (slot == slots || handles[slot] == null) {
                System.arraycopy(functions, runStart, functions, kept, slot - runStart);
                System.arraycopy(handles, runStart, handles, kept, slot - runStart);
                kept += slot - runStart;
                runStart = slot + 1;
            }
        }
        return kept;
    }

    private void seat(Entry entry, int slot) {
        entry.slot = slot;
        if (key.timed) {
            cooldowns.wheelOf(entry).aim(entry.cooldown, number, slot);
        }
    }

    private void listEach(Clock clock) {
        startList();
        for (int slot = 0; slot < slots; slot++) {
            if (functions[slot] != null && handles[slot] instanceof Entry entry) {
                long last = lastTickOf(entry);
                list(slot, entry.dilate(last == Entry.NEVER ? clock.advance() : clock.now() - last), 0);
            }
        }
        mixedHistory = false;
    }

    private void free(int slot) {
        functions[slot] = null;
        handles[slot] = null;
        holes++;
    }

    private void resize(int capacity) {
        functions = Arrays.copyOf(functions, capacity);
        handles = Arrays.copyOf(handles, capacity);
    }
}
