package dev.detent.tick.scheduler.plan;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickLevel;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickPlan;
import dev.detent.tick.TickSpec;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.api.host.ObjectPreallocator;
import dev.detent.tick.api.host.SourcedTickRegistry;
import dev.detent.tick.api.host.TickSource;
import dev.detent.tick.api.state.SchedulerOwned;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.scheduler.call.GameThreadGuard;
import dev.detent.tick.scheduler.graph.PrerequisiteErrors;
import dev.detent.tick.scheduler.graph.TickEdgeSnapshot;
import dev.detent.tick.scheduler.graph.TickGraph;
import dev.detent.tick.scheduler.graph.TickGraphVertex;
import dev.detent.tick.scheduler.time.FrameClocks;
import dev.detent.tick.scheduler.time.TickPeriod;
import dev.detent.tick.scheduler.time.TimeDilation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Registers tick functions, and passes each change to the graph and the plan at the moment that the rules require. */
public final class TickFunctionRegistry implements SourcedTickRegistry, SchedulerOwned {
    final FrameClocks clocks;
    private final GameThreadGuard guard;
    final TickGraph graph;
    private final FramePlan plan;
    final PendingTickFunctions pending;
    private final boolean dedicatedServer;
    private final DeferredHandleCalls deferredCalls;
    private final TickLevelRegistry levels;
    private final ActorTurns turns;
    private final transient ObjectPreallocator<TickEntry> preallocator = new ObjectPreallocator<>(TickEntry::new);
    private final transient @Nullable TickSpecFlags[] specFlagsByBits = new TickSpecFlags[TickSpecFlags.COUNT];
    private final List<Runnable> atFrameEnd = new ArrayList<>();
    private final List<TickEntry> newlyRegistered = new ArrayList<>();
    long serials;
    private boolean closed;
    private transient Function<Object, Class<?>> functionClasses = Object::getClass;

    /** On a dedicated server, the functions that opted out stay idle. */
    public TickFunctionRegistry(
            FrameClocks clocks,
            GameThreadGuard guard,
            TickGraph graph,
            FramePlan plan,
            PendingTickFunctions pending,
            boolean dedicatedServer) {
        this.clocks = clocks;
        this.guard = guard;
        this.graph = graph;
        this.plan = plan;
        this.pending = pending;
        this.dedicatedServer = dedicatedServer;
        deferredCalls = new DeferredHandleCalls(guard);
        turns = new ActorTurns(plan);
        levels = new TickLevelRegistry(this);
    }

    /** Sets which class a function counts as. Call it before any is registered. */
    public void setFunctionClasses(Function<Object, Class<?>> classes) {
        functionClasses = classes;
    }

    Class<?> classOf(TickFunction function) {
        return functionClasses.apply(function);
    }

    @Override
    public TickHandle register(TickSpec spec, TickFunction function) {
        return register(spec, function, PlainTickSource.of(spec), null);
    }

    @Override
    public TickHandle register(TickSpec spec, TickFunction function, TickSource source, @Nullable TickLevel level) {
        requireNonNull(function, "function");
        guard.requireSimulation("Registering a tick function");
        if (closed && guard.isGameThread()) {
            throw new IllegalStateException("Cannot register a function: the scheduler is closed.");
        }
        boolean direct = guard.isGameThread();
        TickEntry entry = (direct ? preallocator.take() : new TickEntry())
                .fillIn(
                        spec,
                        function,
                        source,
                        levels.of(level != null ? level : spec.level().orElse(null)),
                        specFlagsOf(spec));
        if (spec.endGroup().isPresent() && !spec.isAnyThread()) {
            throw new IllegalArgumentException(
                    "Only an any-thread function can end in another group; add anyThread() to \"" + entry + "\".");
        }
        for (int i = 0; i < spec.prerequisites().size(); i++) {
            requireOwnEntry(spec.prerequisites().get(i));
        }
        if (direct) {
            admit(entry, spec);
        } else {
            guard.applyOrDefer(() -> admitReserved(entry, spec));
        }
        return entry;
    }

    @Override
    public void registerAgain(TickHandle handle, TickSpec spec, TickFunction function) {
        TickEntry entry = requireOwnEntry(handle);
        admit(entry.fillIn(spec, function, PlainTickSource.of(spec), entry.level, entry.specFlags), spec);
    }

    @Override
    public List<TickHandle> functions() {
        List<TickEntry> all = levels.entries();
        TickEntry.sortOldestFirst(all);
        return Collections.unmodifiableList(all);
    }

    @Override
    public List<TickHandle> prerequisitesOf(TickHandle function) {
        TickGraphVertex vertex = requireOwnEntry(function).vertex;
        return vertex == null ? List.of() : TickEdgeSnapshot.directPrerequisites(vertex);
    }

    @Override
    public CallerCheck callers() {
        return guard;
    }

    /** Lists the functions that belong to no actor. The world lists the others with their components. */
    public void visitState(StateVisitor visitor) {
        visitor.enter("functions");
        visitor.order("registered", serials);
        pending.visitState(visitor);
        levels.visitFunctionsWithoutActors(visitor);
        visitor.leave();
    }

    public TickLevelRegistry levels() {
        return levels;
    }

    /** Plans a frame whose clocks have advanced. */
    public void startFrame() {
        graph.planFrame();
        pending.joinAtFrameStart();
        plan.startFrame();
    }

    /** Lets newcomers join after the barrier of a stage, and returns the wave that must run now, if any. */
    public @Nullable TickStage joinAfter(int stage) {
        for (int i = 0; i < newlyRegistered.size(); i++) {
            newlyRegistered.get(i).newlyRegistered = false;
        }
        newlyRegistered.clear();
        graph.placeNewcomers();
        return pending.joinAfter(stage);
    }

    /** Applies the changes that waited for the frame's end. */
    public void endFrame() {
        plan.endFrame();
        turns.endFrame();
        for (int i = 0; i < atFrameEnd.size(); i++) {
            atFrameEnd.get(i).run();
        }
        atFrameEnd.clear();
    }

    public TickPlan snapshot() {
        if (!plan.isRunning()) {
            graph.planAhead();
        }
        TickPlacementInspector inspector = newInspector();
        List<TickEntry> order = TickOrder.of(levels.entries(), inspector::isCalledNext);
        return new TickPlanSnapshot(
                clocks.frame(), order.stream().map(inspector::placement).toList());
    }

    public void releaseOwner(String owner) {
        levels.entries().stream().filter(entry -> entry.owner().equals(owner)).forEach(this::unregister);
    }

    /** Unregisters everything, and takes no more. */
    public void close() {
        closed = true;
        levels.unloadAll();
    }

    /** Registers a function of a save, with the handle that the game holds. */
    void registerSaved(
            TickEntry entry, TickSpec spec, TickFunction function, TickSource source, @Nullable TickLevel level) {
        SchedulerLevel own = levels.of(level != null ? level : spec.level().orElse(null));
        admit(entry.reset().fillIn(spec, function, source, own, specFlagsOf(spec)), spec);
    }

    GameThreadGuard guard() {
        return guard;
    }

    FramePlan plan() {
        return plan;
    }

    ActorTurns turns() {
        return turns;
    }

    void setEnabled(TickEntry entry, boolean enabled) {
        if (deferredCalls.mustWait(entry)) {
            deferredCalls.retryLater(entry, () -> setEnabled(entry, enabled));
        } else if (entry.state() != TickEntry.EntryState.UNREGISTERED) {
            entry.enabled = enabled;
            refresh(entry);
        }
    }

    void setInterval(TickEntry entry, Duration interval) {
        if (interval.isNegative()) {
            throw new IllegalArgumentException("An interval cannot be negative, but is " + interval + ".");
        }
        if (deferredCalls.mustWait(entry)) {
            deferredCalls.retryLater(entry, () -> setInterval(entry, interval));
        } else if (plan.isRunning()) {
            atFrameEnd.add(() -> setInterval(entry, interval));
        } else if (entry.state() != TickEntry.EntryState.UNREGISTERED) {
            plan.setPeriod(entry, TickPeriod.of(interval, 0, 0));
        }
    }

    void setTimeDilation(TickEntry entry, double factor) {
        TimeDilation.check(factor);
        if (deferredCalls.mustWait(entry)) {
            deferredCalls.retryLater(entry, () -> setTimeDilation(entry, factor));
            return;
        }
        if (entry.state() == TickEntry.EntryState.UNREGISTERED) {
            return;
        }
        if (plan.isRunning()) {
            atFrameEnd.add(() -> setTimeDilation(entry, factor));
        }
        // A newcomer takes it at once too, so that its first tick is scaled.
        if (!plan.isRunning() || entry.state() != TickEntry.EntryState.JOINED) {
            if ((entry.dilation() == null) != (factor == 1)) {
                plan.relocate(entry);
                entry.timing().dilation = factor == 1 ? null : new TimeDilation();
            }
            TimeDilation dilation = entry.dilation();
            if (dilation != null) {
                dilation.set(factor);
            }
        }
    }

    void addPrerequisite(TickEntry entry, TickHandle handle) {
        TickEntry prerequisite = requireOwnEntry(handle);
        TickEntry blocker = deferredCalls.mustWait(entry) ? entry : prerequisite;
        if (deferredCalls.mustWait(blocker)) {
            deferredCalls.retryLater(blocker, () -> addPrerequisite(entry, prerequisite));
        } else if (entry.state() != TickEntry.EntryState.UNREGISTERED
                && prerequisite.state() != TickEntry.EntryState.UNREGISTERED) {
            link(prerequisite, entry);
        }
    }

    void removePrerequisite(TickEntry entry, TickHandle handle) {
        TickEntry prerequisite = requireOwnEntry(handle);
        TickEntry blocker = deferredCalls.mustWait(entry) ? entry : prerequisite;
        if (deferredCalls.mustWait(blocker)) {
            deferredCalls.retryLater(blocker, () -> removePrerequisite(entry, prerequisite));
        } else if (entry.vertex != null
                && prerequisite.vertex != null
                && entry.state() != TickEntry.EntryState.UNREGISTERED
                && prerequisite.state() != TickEntry.EntryState.UNREGISTERED) {
            graph.unlink(prerequisite.vertex, entry.vertex);
        }
    }

    void unregister(TickEntry entry) {
        if (deferredCalls.mustWait(entry)) {
            deferredCalls.retryLater(entry, () -> unregister(entry));
        } else if (entry.state() != TickEntry.EntryState.UNREGISTERED) {
            plan.remove(entry);
            entry.level.remove(entry);
            turns.remove(entry);
            discard(entry);
        }
    }

    TickPlacement placement(TickEntry entry) {
        guard.requireGameThread("TickHandle.placement");
        if (entry.state() == TickEntry.EntryState.UNREGISTERED) {
            throw new IllegalStateException('"' + entry.name() + "\" is not registered, so it has no placement.");
        }
        if (!plan.isRunning()) {
            graph.placeAll();
        }
        return newInspector().placement(entry);
    }

    /** Adds a function to the plan or removes it, after it was enabled or disabled or its level was shown or hidden. */
    void refresh(TickEntry entry) {
        boolean active = entry.enabled && entry.level.isShown() && !(dedicatedServer && entry.specFlags.notOnServers());
        if (active && entry.state() == TickEntry.EntryState.IDLE) {
            entry.setState(TickEntry.EntryState.PENDING);
            pending.add(entry, guard);
        } else if (!active && entry.state() != TickEntry.EntryState.IDLE) {
            plan.remove(entry);
            entry.setState(TickEntry.EntryState.IDLE);
        }
    }

    private void admitReserved(TickEntry entry, TickSpec spec) {
        try {
            admit(entry, spec);
        } finally {
            deferredCalls.resume(entry);
        }
    }

    private void admit(TickEntry entry, TickSpec spec) {
        entry.serial = serials++;
        if (plan.isRunning()) {
            entry.newlyRegistered = true;
            newlyRegistered.add(entry);
        }
        try {
            if (entry.level.isUnloaded()) {
                throw new IllegalStateException(
                        "Cannot register \"" + entry + "\": level \"" + entry.level.name() + "\" is unloaded.");
            }
            linkAll(entry, spec);
        } catch (RuntimeException rejection) {
            discard(entry);
            throw rejection;
        }
        entry.setState(TickEntry.EntryState.IDLE);
        entry.level.add(entry);
        turns.add(entry);
        refresh(entry);
    }

    private void linkAll(TickEntry entry, TickSpec spec) {
        for (int i = 0; i < spec.prerequisites().size(); i++) {
            TickEntry prerequisite = requireOwnEntry(spec.prerequisites().get(i));
            if (prerequisite.state() == TickEntry.EntryState.RESERVED) {
                deferredCalls.retryLater(prerequisite, () -> addPrerequisite(entry, prerequisite));
            } else if (prerequisite.state() != TickEntry.EntryState.UNREGISTERED) {
                link(prerequisite, entry);
            }
        }
        boolean namesSets = !spec.sets().isEmpty()
                || !spec.afterSets().isEmpty()
                || !spec.beforeSets().isEmpty();
        if (namesSets || graph.shuffles()) {
            graph.joinSets(vertexOf(entry), spec, levels.hasManyCollections());
        }
    }

    private void link(TickEntry prerequisite, TickEntry dependent) {
        PrerequisiteErrors.requireOneCollection(dependent, prerequisite, "");
        graph.link(vertexOf(prerequisite), vertexOf(dependent));
    }

    private void discard(TickEntry entry) {
        entry.setState(TickEntry.EntryState.UNREGISTERED);
        if (entry.vertex != null) {
            graph.remove(entry.vertex);
            entry.vertex = null;
        }
        // During a frame, a worker may be asking for its name.
        if (!plan.isRunning()) {
            entry.forgetPluginFunction();
        }
    }

    private TickGraphVertex vertexOf(TickEntry entry) {
        if (entry.vertex == null) {
            entry.vertex = graph.add(entry, entry.newlyRegistered);
        }
        return entry.vertex;
    }

    /** Workers may race here; two equal instances are harmless, as all their fields are final. */
    TickSpecFlags specFlagsOf(TickSpec spec) {
        int bits = TickSpecFlags.bitsOf(spec);
        TickSpecFlags specFlags = specFlagsByBits[bits];
        if (specFlags == null) {
            specFlags = new TickSpecFlags(bits, clocks.get(spec.clock()));
            specFlagsByBits[bits] = specFlags;
        }
        return specFlags;
    }

    private TickEntry requireOwnEntry(TickHandle handle) {
        if (requireNonNull(handle, "prerequisite") instanceof TickEntry entry && entry.level.registry() == this) {
            return entry;
        }
        throw new IllegalArgumentException("The prerequisite \"" + handle + "\" belongs to another scheduler.");
    }

    private TickPlacementInspector newInspector() {
        return new TickPlacementInspector(clocks, plan.intervals(), dedicatedServer);
    }

    @Override
    public boolean isStateOf(CallerCheck scheduler) {
        return guard == scheduler;
    }
}
