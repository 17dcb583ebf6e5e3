package dev.detent.tick.scheduler.plan;

import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickSpec;
import dev.detent.tick.scheduler.call.Names;
import dev.detent.tick.scheduler.graph.Placeable;
import dev.detent.tick.scheduler.graph.Placement;
import dev.detent.tick.scheduler.graph.Vertex;
import dev.detent.tick.scheduler.time.Clock;
import dev.detent.tick.scheduler.time.Dilation;
import dev.detent.tick.scheduler.time.Period;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A registered function, which is also its own handle. It copies what it needs of its spec, and keeps no other alive.
 */
public final class Entry implements TickHandle, Placeable {
    /** The last tick of a function that has not ticked since it was enabled. */
    static final long NEVER = -1;

    /** Where it stands between {@code register} and {@code unregister}. */
    enum State {
        /** An any-thread function has registered it, and has not reached its barrier. */
        RESERVED,
        /** Registered, but disabled, hidden or not for servers. */
        IDLE,
        /** About to join the plan. */
        ARRIVING,
        /** In the plan. */
        JOINED,
        UNREGISTERED
    }

    final TickFunction function;
    final FunctionLevel level;
    final Traits traits;
    private final String name;
    private final String owner;

    State state = State.RESERVED;
    boolean enabled;
    boolean queued;

    @Nullable
    Period period;

    @Nullable
    Dilation dilation;

    @Nullable
    Vertex vertex;

    int indexInLevel;

    long placement;
    long depth;
    boolean urgent;

    @Nullable
    Batch batch;

    int slot;
    int listedAt;

    @Nullable
    Cooldown cooldown;

    /** Its batch knows better once that has run after {@link #joinedInFrame}; see {@link Batch#lastTickOf}. */
    long lastTick = NEVER;

    /** The first frame in which its batch could call it. */
    long joinedInFrame;

    /** The frame in which it ticked and then left its batch. */
    long tickedInFrame;

    /** The count of barriers when it was registered, if that was during a frame. */
    long registeredAtBarrier = -1;

    Entry(TickSpec spec, TickFunction function, FunctionLevel level, Traits traits) {
        this.function = function;
        this.level = level;
        this.traits = traits;
        name = spec.name();
        owner = spec.owner();
        enabled = !spec.isDisabled();
        period = Period.of(spec.interval(), spec.hertz(), spec.frames());
        placement = traits.placementAfter(0);
        urgent = traits.highPriority();
    }

    @Override
    public void setEnabled(boolean enabled) {
        level.registry().setEnabled(this, enabled);
    }

    @Override
    public void setInterval(Duration interval) {
        level.registry().setInterval(this, interval);
    }

    @Override
    public void addPrerequisite(TickHandle prerequisite) {
        level.registry().addPrerequisite(this, prerequisite);
    }

    @Override
    public void removePrerequisite(TickHandle prerequisite) {
        level.registry().removePrerequisite(this, prerequisite);
    }

    @Override
    public void unregister() {
        level.registry().unregister(this);
    }

    @Override
    public void setTimeDilation(double factor) {
        level.registry().setTimeDilation(this, factor);
    }

    @Override
    public String name() {
        return name.isEmpty() ? Names.of(function) : name;
    }

    @Override
    public String owner() {
        return owner;
    }

    @Override
    public boolean isRegistered() {
        level.registry().gate().requireGameThread("TickHandle.isRegistered");
        return state != State.UNREGISTERED;
    }

    @Override
    public boolean isEnabled() {
        level.registry().gate().requireGameThread("TickHandle.isEnabled");
        return enabled && state != State.UNREGISTERED;
    }

    @Override
    public TickPlacement placement() {
        return level.registry().placement(this);
    }

    @Override
    public long placementAfter(long inputs) {
        return traits.placementAfter(inputs);
    }

    @Override
    public boolean isAnyThread() {
        return traits.anyThread();
    }

    @Override
    public boolean asksForPriority() {
        return traits.highPriority();
    }

    @Override
    public int collection() {
        return level.collection();
    }

    @Override
    public void place(long placement, boolean highPriority, long depth) {
        if (placement != this.placement || highPriority != urgent || depth != this.depth) {
            this.placement = placement;
            this.urgent = highPriority;
            this.depth = depth;
            level.registry().plan().relocate(this);
        }
    }

    @Override
    public String toString() {
        return name();
    }

    /** The index of the stage that it starts in, counted through all collections. */
    int stage() {
        return collection() * Placement.GROUPS + Placement.start(placement);
    }

    /** Its delta for a tick in this frame, given when it last ticked (T4, W4). */
    long deltaSince(long last, Clock clock) {
        long delta = last == NEVER ? clock.advance() : clock.now() - last;
        return dilation == null ? delta : dilation.scale(delta);
    }
}
