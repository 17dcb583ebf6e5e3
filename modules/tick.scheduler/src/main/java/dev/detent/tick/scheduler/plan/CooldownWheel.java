package dev.detent.tick.scheduler.plan;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.scheduler.time.Clock;
import dev.detent.tick.scheduler.time.Clocks;
import dev.detent.tick.scheduler.time.IntList;
import dev.detent.tick.scheduler.time.TimingWheel;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The cooldowns of functions that run in the same frames and count in the same unit. */
final class CooldownWheel {
    /** About a millisecond. */
    private static final int TIME_RESOLUTION_BITS = 20;

    private final Traits traits;
    private final boolean countsFrames;
    private final TimingWheel wheel;
    private final IntList freeIds = new IntList();
    private final IntList due = new IntList();
    private @Nullable Cooldown[] byId = new Cooldown[16];
    private int ids;

    CooldownWheel(Traits traits, boolean countsFrames) {
        this.traits = traits;
        this.countsFrames = countsFrames;
        wheel = new TimingWheel(countsFrames ? 0 : TIME_RESOLUTION_BITS);
    }

    void add(Cooldown cooldown) {
        cooldown.id = freeIds.isEmpty() ? ids++ : freeIds.pop();
        if (cooldown.id == byId.length) {
            byId = Arrays.copyOf(byId, 2 * cooldown.id);
        }
        byId[cooldown.id] = cooldown;
        wheel.add(cooldown.id, cooldown.deadline());
    }

    void remove(Cooldown cooldown) {
        wheel.remove(cooldown.id);
        byId[cooldown.id] = null;
        freeIds.add(cooldown.id);
    }

    /**
     * Lists the due functions in their batches, and books their ticks at once. That is safe, since the only thing that
     * can cancel a call also forgets the deadline and the last tick (I5).
     */
    void listDue(Clocks clocks) {
        if (!traits.runsIn(clocks)) {
            return;
        }
        Clock clock = traits.clock();
        long now = countsFrames ? clock.frames() : clock.now();
        wheel.expire(now, due);
        for (int i = 0; i < due.size(); i++) {
            Cooldown cooldown = requireNonNull(byId[due.get(i)]);
            Entry entry = cooldown.entry;
            long missed = cooldown.tick(now);
            wheel.add(cooldown.id, cooldown.deadline());
            long delta = entry.deltaSince(entry.lastTick, clock);
            entry.lastTick = clock.now();
            requireNonNull(entry.batch).markDue(entry.slot, delta, missed, entry, clocks.frame());
        }
        due.clear();
    }
}
