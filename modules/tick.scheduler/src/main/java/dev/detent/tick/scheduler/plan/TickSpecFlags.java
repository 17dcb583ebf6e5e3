package dev.detent.tick.scheduler.plan;

import dev.detent.tick.TickClock;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.tick.scheduler.graph.PackedTickPlacement;
import dev.detent.tick.scheduler.time.FrameClock;
import dev.detent.tick.scheduler.time.FrameClocks;

/** The parts of a spec that never change, packed into an int. There are few distinct ones, so entries share them. */
final class TickSpecFlags {
    /** One more than the largest value of {@link #bitsOf}. */
    static final int COUNT = 1 << 13;

    private static final int GROUP_MASK = 7;
    private static final int END_SHIFT = 3;
    private static final int CLOCK_SHIFT = 6;
    private static final int IN_VIEWPORTS = 1 << 8;
    private static final int ANY_THREAD = 1 << 9;
    private static final int HIGH_PRIORITY = 1 << 10;
    private static final int SPREAD = 1 << 11;
    private static final int NOT_ON_SERVERS = 1 << 12;

    private final int bits;
    private final FrameClock clock;
    private final long placementAlone;

    TickSpecFlags(int bits, FrameClock clock) {
        this.bits = bits;
        this.clock = clock;
        placementAlone = placementAfter(0);
    }

    static int bitsOf(TickSpec spec) {
        return spec.group().ordinal()
                | (spec.endGroup().orElse(spec.group()).ordinal() << END_SHIFT)
                | (spec.clock().ordinal() << CLOCK_SHIFT)
                | (spec.isInViewports() ? IN_VIEWPORTS : 0)
                | (spec.isAnyThread() ? ANY_THREAD : 0)
                | (spec.isHighPriority() ? HIGH_PRIORITY : 0)
                | (spec.isSpread() ? SPREAD : 0)
                | (spec.isNotOnServers() ? NOT_ON_SERVERS : 0);
    }

    /** A spec that has only these flags set. */
    TickSpec spec() {
        TickGroup[] groups = TickGroup.values();
        int end = (bits >> END_SHIFT) & GROUP_MASK;
        TickSpec spec = TickSpec.in(groups[requestedGroup()]);
        spec = end == requestedGroup() ? spec : spec.endingIn(groups[end]);
        spec = tickClock() == TickClock.GAME ? spec : spec.on(tickClock());
        spec = inViewports() ? spec.inViewports() : spec;
        spec = anyThread() ? spec.anyThread() : spec;
        spec = highPriority() ? spec.highPriority() : spec;
        spec = spread() ? spec.spread() : spec;
        return notOnServers() ? spec.notOnServers() : spec;
    }

    long placementAfter(long inputs) {
        return PackedTickPlacement.of(requestedGroup(), (bits >> END_SHIFT) & GROUP_MASK, anyThread(), inputs);
    }

    int bits() {
        return bits;
    }

    long placementAlone() {
        return placementAlone;
    }

    int requestedGroup() {
        return bits & GROUP_MASK;
    }

    FrameClock clock() {
        return clock;
    }

    TickClock tickClock() {
        return TickClock.values()[(bits >> CLOCK_SHIFT) & 3];
    }

    /** A number below 8 that is the same for functions which run in the same frames. */
    int clockAndMode() {
        return (bits >> CLOCK_SHIFT) & 7;
    }

    boolean runsIn(FrameClocks clocks) {
        return clocks.runs(clock, inViewports());
    }

    boolean inViewports() {
        return (bits & IN_VIEWPORTS) != 0;
    }

    boolean anyThread() {
        return (bits & ANY_THREAD) != 0;
    }

    boolean highPriority() {
        return (bits & HIGH_PRIORITY) != 0;
    }

    boolean spread() {
        return (bits & SPREAD) != 0;
    }

    boolean notOnServers() {
        return (bits & NOT_ON_SERVERS) != 0;
    }
}
