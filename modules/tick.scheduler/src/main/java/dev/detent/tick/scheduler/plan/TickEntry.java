package dev.detent.tick.scheduler.plan;

import dev.detent.tick.TickAccess;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickSpec;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.api.host.ObjectPreallocator;
import dev.detent.tick.api.host.TickSource;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.api.state.SchedulerOwned;
import dev.detent.tick.api.state.StateReference;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.api.state.Stateful;
import dev.detent.tick.scheduler.access.AccessConflicts;
import dev.detent.tick.scheduler.call.CalledFunction;
import dev.detent.tick.scheduler.graph.PackedTickPlacement;
import dev.detent.tick.scheduler.graph.PlaceableFunction;
import dev.detent.tick.scheduler.graph.TickGraphVertex;
import dev.detent.tick.scheduler.probe.ClassDisplayNames;
import dev.detent.tick.scheduler.time.TickPeriod;
import dev.detent.tick.scheduler.time.TimeDilation;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The scheduler's record of a registered tick function, which is also its handle. It copies what it needs from the spec
 * and does not keep it, since a spec refers to other functions.
 */
public final class TickEntry implements PlaceableFunction, CalledFunction, Stateful, StateReference, SchedulerOwned {
    static final Comparator<TickEntry> OLDEST_FIRST = Comparator.comparingLong(entry -> entry.serial);

    /** The last tick of a function that has not ticked since it was enabled. */
    static final long NEVER = -1;

    static final int NOT_IN_WHEEL = -1;

    /** Where it stands between {@code register} and {@code unregister}. */
    enum EntryState {
        /** An any-thread function has registered it, and has not reached its barrier. */
        RESERVED,
        /** Registered, but disabled, hidden or not for servers. */
        IDLE,
        /** About to join the plan. */
        PENDING,
        /** In the plan. */
        JOINED,
        UNREGISTERED
    }

    private static final List<EntryState> STATES = List.of(EntryState.values());

    TickFunction function;
    SchedulerLevel level;
    TickSpecFlags specFlags;
    private TickSource source;

    @Nullable
    TickAccess access;

    /** How many functions were registered before it. It decides whatever order the rules leave open. */
    long serial;

    /** The ordinal of its {@link EntryState}, which takes less room than a reference. */
    private byte state;

    boolean enabled;

    /** Whether {@link PendingTickFunctions} holds it, which stays true if it is disabled meanwhile. */
    boolean queued;

    /** Null until it has a period or a dilation of its own. */
    private @Nullable TickTiming timing;

    @Nullable
    TickGraphVertex vertex;

    int indexInLevel;

    /** Whether it was registered during this frame, and has not reached a barrier. */
    boolean newlyRegistered;

    @Nullable
    TickBatch batch;

    int slot;

    /** The time of its last tick. Its wheel or its batch may have a later one; see {@link TickBatch#lastTickOf}. */
    long lastTick = NEVER;

    /** While it is in a batch, the frame in which it was added. Otherwise this frame, if it has ticked in it. */
    long frame;

    /** A blank entry; see {@link ObjectPreallocator}. */
    @SuppressWarnings("NullAway.Init") // Nothing sees an entry before it is filled in.
    TickEntry() {}

    TickEntry fillIn(
            TickSpec spec, TickFunction function, TickSource source, SchedulerLevel level, TickSpecFlags specFlags) {
        this.function = function;
        this.source = source;
        this.level = level;
        this.specFlags = specFlags;
        access = spec.access().orElse(null);
        enabled = !spec.isDisabled();
        TickPeriod period = TickPeriod.of(spec.interval(), spec.hertz(), spec.frames());
        if (period != null) {
            timing().period = period;
        }
        return this;
    }

    /** Makes an unregistered entry as blank as a new one. */
    TickEntry reset() {
        queued = false;
        timing = null;
        vertex = null;
        batch = null;
        lastTick = NEVER;
        frame = 0;
        return this;
    }

    /** Most lists are in order already, and sorting those would still allocate. */
    static void sortOldestFirst(List<TickEntry> entries) {
        for (int i = 1; i < entries.size(); i++) {
            if (entries.get(i - 1).serial > entries.get(i).serial) {
                entries.sort(OLDEST_FIRST);
                return;
            }
        }
    }

    /** Drops an outside plugin's function, so that a handle which somebody keeps does not keep its classes loaded. */
    void forgetPluginFunction() {
        if (ContextLoader.of(function.getClass()) != null) {
            TickSource named = source.nameOnly();
            source = named != null ? named : new PlainTickSource(name(), owner());
            function = context -> {};
            access = null;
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
        String name = source.tickName();
        return name.isEmpty() ? ClassDisplayNames.shortName(function) : name;
    }

    @Override
    public String owner() {
        return source.tickOwner();
    }

    @Override
    public TickSource source() {
        return source;
    }

    @Override
    public long serial() {
        return serial;
    }

    @Override
    public boolean sharesPoses() {
        return access != null && access.isParallel() && AccessConflicts.usesPoses(access);
    }

    @Override
    public boolean isRegistered() {
        level.registry().guard().requireGameThread("TickHandle.isRegistered");
        return state() != EntryState.UNREGISTERED;
    }

    @Override
    public boolean isEnabled() {
        level.registry().guard().requireGameThread("TickHandle.isEnabled");
        return enabled && state() != EntryState.UNREGISTERED;
    }

    @Override
    public TickPlacement placement() {
        return level.registry().placement(this);
    }

    @Override
    public long placementAfter(long inputs) {
        return specFlags.placementAfter(inputs);
    }

    @Override
    public boolean isAnyThread() {
        return specFlags.anyThread();
    }

    @Override
    public boolean asksForHighPriority() {
        return specFlags.highPriority();
    }

    @Override
    public int collection() {
        return level.collection();
    }

    @Override
    public void placementChanged() {
        level.registry().plan().relocateIfMisplaced(this);
    }

    @Override
    public String toString() {
        return name();
    }

    @Override
    public String stateName() {
        return name();
    }

    @Override
    public int stateNameHash() {
        return source.isComponent() ? source.tickNameHash() : name().hashCode();
    }

    /** Lists a registered function in a scope of its own. */
    @Override
    public void visitState(StateVisitor visitor) {
        EntryState now = state();
        if (now == EntryState.UNREGISTERED || specFlags.notOnServers()) {
            return;
        }
        boolean isComponent = source.isComponent();
        visitor.enter(isComponent || source.ownActor() != null ? source.nameInComponent() : name());
        visitor.order("serial", serial);
        visitor.number("spec", specFlags.bits());
        if (now != EntryState.JOINED) {
            visitor.flag("enabled", enabled);
            visitor.flag("aboutToStart", now == EntryState.PENDING);
        }
        if (wheelId() == NOT_IN_WHEEL) {
            visitor.number("lastTick", batch == null ? lastTick : batch.lastTickOf(this));
        } else {
            level.registry().plan().intervals().wheelOf(this).visitState(wheelId(), visitor);
        }
        if (timing != null) {
            timing.visitState(visitor);
        }
        if (vertex != null) {
            vertex.visitEdges(visitor);
        }
        if (!isComponent) {
            visitor.fields(function);
        }
        visitor.leave();
    }

    /** The class that it counts as, for batches and turns. */
    Class<?> functionClass() {
        return source.isComponent() ? function.getClass() : level.registry().classOf(function);
    }

    /** The index of the stage that it starts in, counted through all collections. */
    int stage() {
        return collection() * PackedTickPlacement.GROUPS + PackedTickPlacement.start(packedPlacement());
    }

    EntryState state() {
        return STATES.get(state);
    }

    void setState(EntryState next) {
        state = (byte) next.ordinal();
    }

    /** Its timing, to be changed. */
    TickTiming timing() {
        if (timing == null) {
            timing = new TickTiming();
        }
        return timing;
    }

    @Nullable
    TickPeriod period() {
        return timing == null ? null : timing.period;
    }

    int wheelId() {
        return timing == null ? NOT_IN_WHEEL : timing.wheelId;
    }

    @Nullable
    TimeDilation dilation() {
        return timing == null ? null : timing.dilation;
    }

    boolean countsFrames() {
        TickPeriod period = period();
        return period != null && period.unit() == TickPeriod.Unit.FRAMES;
    }

    long packedPlacement() {
        return vertex == null ? specFlags.placementAlone() : vertex.plannedPlacement();
    }

    long depth() {
        return vertex == null ? 0 : vertex.plannedDepth();
    }

    /** Decides before its age does. It is 0 outside shuffle mode. */
    int shuffledOrder() {
        return vertex == null ? 0 : vertex.shuffledOrder();
    }

    boolean isHighPriority() {
        return vertex == null ? specFlags.highPriority() : vertex.isPlannedHighPriority();
    }

    /** Scales a delta by its own dilation (rule W4). */
    long dilate(long delta) {
        TimeDilation dilation = dilation();
        return dilation == null ? delta : dilation.scale(delta);
    }

    @Override
    public boolean isStateOf(CallerCheck scheduler) {
        return level.isStateOf(scheduler);
    }
}
