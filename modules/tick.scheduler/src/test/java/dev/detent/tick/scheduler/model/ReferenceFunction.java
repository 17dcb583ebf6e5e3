package dev.detent.tick.scheduler.model;

import dev.detent.tick.TickAccess;
import dev.detent.tick.TickSpec;
import java.util.HashSet;
import java.util.Set;

/** A function of the reference scheduler: its spec, and the interval rules in their plainest form. */
final class ReferenceFunction {
    final String name;
    final TickSpec spec;
    final int level;
    final Set<ReferenceFunction> after = new HashSet<>();
    boolean enabled;
    boolean active;
    long tickedInFrame;

    /** This frame's placement; {@code ancestors} is null until it has one. */
    Set<ReferenceFunction> ancestors;

    int start;
    int end;
    boolean highPriority;
    boolean newcomer;

    private long interval;
    private int hertz;
    private int frames;
    private Long lastTick;
    private long lastTickFrames;
    private long origin;
    private long periods;

    ReferenceFunction(String name, TickSpec spec, int level) {
        this.name = name;
        this.spec = spec;
        this.level = level;
        enabled = !spec.isDisabled();
        interval = spec.interval().toNanos();
        hertz = spec.hertz();
        frames = spec.frames();
    }

    boolean isParallel() {
        return spec.access().filter(TickAccess::isParallel).isPresent();
    }

    /** Whether it writes a class that another declared function reads or writes. */
    boolean writesWhatIsUsedBy(ReferenceFunction other) {
        return spec.access().orElseThrow().writtenTypes().stream()
                .anyMatch(other.spec.access().orElseThrow()::mayRead);
    }

    boolean isDue(long now, long clockFrames) {
        return lastTick == null || (hasDeadline() ? now >= deadline() : clockFrames >= lastTickFrames + frames);
    }

    /** Returns the delta and the missed periods. */
    long[] tick(long now, long advance, long clockFrames) {
        long delta = lastTick == null ? advance : now - lastTick;
        if (lastTick == null) {
            origin = now;
            periods = 0;
        }
        long passed = 0;
        while (hasDeadline() && deadline() <= now) {
            periods++;
            passed++;
        }
        lastTick = now;
        lastTickFrames = clockFrames;
        return new long[] {delta, Math.max(0, passed - 1)};
    }

    void setInterval(long nanos) {
        interval = nanos;
        hertz = 0;
        frames = 0;
        origin = lastTick == null ? 0 : lastTick;
        periods = 1;
    }

    void forget() {
        lastTick = null;
    }

    private boolean hasDeadline() {
        return interval > 0 || hertz > 0;
    }

    private long deadline() {
        return origin + (hertz > 0 ? periods * 1_000_000_000L / hertz : periods * interval);
    }

    @Override
    public String toString() {
        return name;
    }
}
