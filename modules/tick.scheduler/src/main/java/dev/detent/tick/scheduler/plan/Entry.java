package dev.detent.tick.scheduler.plan;

import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickSpec;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.scheduler.graph.Placeable;
import dev.detent.tick.scheduler.graph.Placement;
import dev.detent.tick.scheduler.graph.Vertex;
import dev.detent.tick.scheduler.probe.Names;
import dev.detent.tick.scheduler.time.Dilation;
import dev.detent.tick.scheduler.time.Period;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A registered function, which is also its own handle. It copies what it needs of its spec, and keeps no other alive.
 */
public final class Entry implements Placeable {
    /** The last tick of a function that has not ticked since it was enabled. */
    static final long NEVER = -1;

    static final int NO_COOLDOWN = -1;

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

    TickFunction function;
    FunctionLevel level;
    Traits traits;
    private String name;
    private String owner;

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

    /** Whether it was registered during this frame, and has not reached a barrier. */
    boolean newlyRegistered;

    @Nullable
    Batch batch;

    int slot;

    /** Its id in its wheel. */
    int cooldown = NO_COOLDOWN;

    /** Its wheel knows better if it has one, and so does its batch once that has run; see {@link Batch#lastTickOf}. */
    long lastTick = NEVER;

    /** In a batch: the frame in which it came. Out of one: this frame, if it has ticked in it. */
    long frame;

    /** A blank entry; see {@link EntrySupply}. */
    @SuppressWarnings("NullAway.Init") // Nothing sees an entry before it is filled in.
    Entry() {}

    Entry fillIn(TickSpec spec, TickFunction function, FunctionLevel level, Traits traits) {
        this.function = function;
        this.level = level;
        this.traits = traits;
        name = spec.name();
        owner = spec.owner();
        enabled = !spec.isDisabled();
        period = Period.of(spec.interval(), spec.hertz(), spec.frames());
        return this;
    }

    /** Lets go of an outside plugin's function, whose classes a handle that somebody keeps would hold for ever. */
    void forgetPluginFunction() {
        if (ContextLoader.of(function.getClass()) != null) {
            name = name();
            function = context -> {};
        }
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
    public void placeChanged() {
        level.registry().plan().relocateIfMisplaced(this);
    }

    @Override
    public String toString() {
        return name();
    }

    /** The index of the stage that it starts in, counted through all collections. */
    int stage() {
        return collection() * Placement.GROUPS + Placement.start(packedPlacement());
    }

    long packedPlacement() {
        return vertex == null ? traits.placementAlone() : vertex.plannedPlacement();
    }

    long depth() {
        return vertex == null ? 0 : vertex.plannedDepth();
    }

    boolean isUrgent() {
        return vertex == null ? traits.highPriority() : vertex.isPlannedUrgent();
    }

    /** Scales a delta by its own dilation (W4). */
    long dilate(long delta) {
        return dilation == null ? delta : dilation.scale(delta);
    }
}
