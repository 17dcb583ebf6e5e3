package dev.detent.tick.scheduler.run;

import dev.detent.tick.TickClock;
import dev.detent.tick.TimerFunction;
import dev.detent.tick.TimerHandle;
import dev.detent.tick.TimerSpec;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.tick.scheduler.time.FrameClocks;
import dev.detent.tick.scheduler.time.SaturatingNanos;
import dev.detent.tick.scheduler.time.TickPeriod;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Saves the running timers, with their deadlines and the serials that break ties between them. */
public final class SavedTimers {
    /** More calls than this in the next frame would make it as good as endless. */
    private static final long MAX_CALLS_DUE = 1_000_000;

    private static final long MAX_SERIAL = Long.MAX_VALUE / 2;

    public final Set<Object> dropped = new HashSet<>();

    /** The timers that only this build starts. */
    public final Map<TimerHandle, TimerFunction> added = new LinkedHashMap<>();

    private final TimerQueue queue;
    private final FrameClocks clocks;

    public SavedTimers(TimerQueue queue, FrameClocks clocks) {
        this.queue = queue;
        this.clocks = clocks;
    }

    public static void writeSpec(SaveWriter out, TimerSpec spec) {
        out.text("name", spec.name());
        out.text("owner", spec.owner());
        out.constant("clock", spec.clock());
        out.number("maxCallsPerFrame", spec.maxCallsPerFrame());
        if (spec.hertz() > 0) {
            out.number("hertz", spec.hertz());
        } else if (!spec.isNextFrame()) {
            out.number(spec.isLooping() ? "everyNanos" : "afterNanos", SaturatingNanos.of(spec.duration()));
        }
    }

    public static TimerSpec readSpec(SaveReader in) {
        TimerSpec spec = TimerSpec.nextFrame();
        if (in.has("hertz")) {
            spec = TimerSpec.atRate(in.integer("hertz", 1, Integer.MAX_VALUE));
        } else if (in.has("everyNanos")) {
            spec = TimerSpec.every(Duration.ofNanos(in.whole("everyNanos", 1, Long.MAX_VALUE)));
        } else if (in.has("afterNanos")) {
            spec = TimerSpec.after(Duration.ofNanos(in.whole("afterNanos", 0, Long.MAX_VALUE)));
        }
        return spec.named(in.text("name"))
                .ownedBy(in.text("owner"))
                .on(in.constant("clock", TickClock.class))
                .catchingUp(in.integer("maxCallsPerFrame", 1, Integer.MAX_VALUE));
    }

    /** A handle is read as a finished one, which {@link #load} may then start. */
    public SavedType<?> handleType() {
        return SavedType.of(
                "tick.timer",
                ScheduledTimer.class,
                (out, timer) -> writeSpec(out, timer.spec.named(timer.toString())),
                in -> {
                    TimerSpec spec = readSpec(in);
                    ScheduledTimer timer = new ScheduledTimer(queue, spec, context -> {}, clocks.get(spec.clock()));
                    timer.function = null;
                    return timer;
                });
    }

    public @Nullable TimerFunction functionOf(Object handle) {
        return ((ScheduledTimer) handle).function;
    }

    public void save(SaveWriter out) {
        out.number("started", queue.serials);
        List<ScheduledTimer> running = queue.all().stream()
                .filter(timer -> timer.function != null)
                .sorted(Comparator.comparingLong(timer -> timer.serial))
                .toList();
        out.<ScheduledTimer>sections("timers", running, (entry, timer) -> {
            entry.text("name", timer.toString());
            entry.object("handle", timer);
            entry.object("function", timer.function);
            entry.number("serial", timer.serial);
            entry.number("firstFrame", timer.firstFrame);
            entry.text("schedule", scheduleOf(timer.spec));
            entry.number("deadline", timer.deadline);
            if (timer.recurrence != null) {
                timer.recurrence.savePhase(entry);
            }
        });
    }

    public void clear() {
        queue.clear();
    }

    public void load(SaveReader in) {
        long count = in.whole("started", 0, MAX_SERIAL);
        long nextSerial = 0;
        long callsDue = 0;
        for (SaveReader saved : in.sections("timers")) {
            ScheduledTimer timer = saved.object("handle", ScheduledTimer.class);
            if (dropped.contains(timer)) {
                continue;
            }
            if (timer.function != null) {
                throw saved.error("a timer is listed twice");
            }
            timer.serial = saved.whole("serial", nextSerial, count - 1);
            nextSerial = timer.serial + 1;
            timer.firstFrame = saved.whole("firstFrame", 0, clocks.frame() + 1);
            timer.restart();
            // This build's install may have started it with another interval.
            if (saved.text("schedule").equals(scheduleOf(timer.spec))) {
                timer.deadline = saved.whole("deadline", 0, Long.MAX_VALUE);
                if (timer.recurrence != null) {
                    timer.recurrence.loadPhase(timer.deadline, saved);
                }
            }
            callsDue += extraCallsDue(timer);
            if (callsDue > MAX_CALLS_DUE) {
                throw saved.error("its timers would fire more than " + MAX_CALLS_DUE + " times in a frame to catch up");
            }
            timer.function = saved.object("function", TimerFunction.class);
            queue.enqueue(timer);
        }
        queue.serials = count;
        added.forEach((handle, function) -> {
            ScheduledTimer timer = (ScheduledTimer) handle;
            timer.restart();
            timer.serial = queue.serials++;
            timer.firstFrame = clocks.frame() + 1;
            timer.function = function;
            queue.enqueue(timer);
        });
    }

    private static long extraCallsDue(ScheduledTimer timer) {
        TickPeriod period = timer.spec.isLooping() ? TickPeriod.of(timer.spec.duration(), timer.spec.hertz(), 0) : null;
        long late = SaturatingNanos.plus(Math.max(0, timer.clock.now() - timer.deadline), SaturatingNanos.SECOND / 60);
        return period == null ? 0 : Math.min(timer.spec.maxCallsPerFrame() - 1, late / period.length());
    }

    private static String scheduleOf(TimerSpec spec) {
        return spec.clock() + (spec.isLooping() ? " " + spec.hertz() + " " + SaturatingNanos.of(spec.duration()) : "");
    }
}
