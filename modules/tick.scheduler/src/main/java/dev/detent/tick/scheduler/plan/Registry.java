package dev.detent.tick.scheduler.plan;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickPlan;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.TickSpec;
import dev.detent.tick.scheduler.call.ThreadGate;
import dev.detent.tick.scheduler.graph.Refusals;
import dev.detent.tick.scheduler.graph.TickGraph;
import dev.detent.tick.scheduler.graph.Vertex;
import dev.detent.tick.scheduler.time.Clocks;
import dev.detent.tick.scheduler.time.Dilation;
import dev.detent.tick.scheduler.time.Period;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes every change to the registered functions, and passes it to the graph and the plan at the right moment. */
public final class Registry implements TickRegistry {
    private final Clocks clocks;
    private final ThreadGate gate;
    private final TickGraph graph;
    private final Plan plan;
    private final Arrivals arrivals;
    private final boolean dedicatedServer;
    private final Reservations reservations;
    private final Levels levels;
    private final EntrySupply supply = new EntrySupply();
    private final @Nullable Traits[] traitsByBits = new Traits[Traits.COUNT];
    private final List<Runnable> atFrameEnd = new ArrayList<>();
    private final List<Entry> newlyRegistered = new ArrayList<>();

    /** On a dedicated server, the functions that opted out stay idle. */
    public Registry(
            Clocks clocks, ThreadGate gate, TickGraph graph, Plan plan, Arrivals arrivals, boolean dedicatedServer) {
        this.clocks = clocks;
        this.gate = gate;
        this.graph = graph;
        this.plan = plan;
        this.arrivals = arrivals;
        this.dedicatedServer = dedicatedServer;
        reservations = new Reservations(gate);
        levels = new Levels(this);
    }

    @Override
    public TickHandle register(TickSpec spec, TickFunction function) {
        requireNonNull(function, "function");
        boolean direct = gate.isGameThread();
        Entry entry = (direct ? supply.take() : new Entry()).fillIn(spec, function, levels.of(spec), traitsOf(spec));
        if (spec.endGroup().isPresent() && !spec.isAnyThread()) {
            throw new IllegalArgumentException(
                    "Only an any-thread function can end in another group; add anyThread() to \"" + entry + "\".");
        }
        for (int i = 0; i < spec.prerequisites().size(); i++) {
            own(spec.prerequisites().get(i));
        }
        if (direct) {
            admit(entry, spec);
        } else {
            gate.change(() -> admitReserved(entry, spec));
        }
        return entry;
    }

    /** Its collections and levels. */
    public Levels levels() {
        return levels;
    }

    /** Plans a frame whose clocks have advanced. */
    public void startFrame() {
        graph.planFrame();
        arrivals.joinAtFrameStart();
        plan.startFrame();
    }

    /** Lets newcomers join after the barrier of a stage, and returns the wave that must run now, if any. */
    public @Nullable Stage joinAfter(int stage) {
        for (int i = 0; i < newlyRegistered.size(); i++) {
            newlyRegistered.get(i).newlyRegistered = false;
        }
        newlyRegistered.clear();
        graph.placeNewcomers();
        return arrivals.joinAfter(stage);
    }

    /** Applies the changes that waited for the frame's end. */
    public void endFrame() {
        plan.endFrame();
        for (int i = 0; i < atFrameEnd.size(); i++) {
            atFrameEnd.get(i).run();
        }
        atFrameEnd.clear();
    }

    /** The placements of all registered functions. */
    public TickPlan snapshot() {
        if (!plan.isRunning()) {
            graph.planAhead();
        }
        Survey survey = survey();
        List<Entry> order = RunningOrder.of(levels.entries(), arrivals.waiting(), plan, survey);
        return new PlanSnapshot(
                clocks.frame(), order.stream().map(survey::placement).toList());
    }

    /** Unregisters the functions of an owner. */
    public void releaseOwner(String owner) {
        levels.entries().stream().filter(entry -> entry.owner().equals(owner)).forEach(this::unregister);
    }

    /** Unregisters everything, and takes no more. */
    public void close() {
        levels.unloadAll();
    }

    ThreadGate gate() {
        return gate;
    }

    Plan plan() {
        return plan;
    }

    void setEnabled(Entry entry, boolean enabled) {
        if (reservations.mustWait(entry)) {
            reservations.retry(entry, () -> setEnabled(entry, enabled));
        } else if (entry.state != Entry.State.UNREGISTERED) {
            entry.enabled = enabled;
            refresh(entry);
        }
    }

    void setInterval(Entry entry, Duration interval) {
        if (interval.isNegative()) {
            throw new IllegalArgumentException("An interval cannot be negative, but is " + interval + ".");
        }
        if (reservations.mustWait(entry)) {
            reservations.retry(entry, () -> setInterval(entry, interval));
        } else if (plan.isRunning()) {
            atFrameEnd.add(() -> setInterval(entry, interval));
        } else if (entry.state != Entry.State.UNREGISTERED) {
            plan.setPeriod(entry, Period.of(interval, 0, 0));
        }
    }

    void setTimeDilation(Entry entry, double factor) {
        Dilation.check(factor);
        if (reservations.mustWait(entry)) {
            reservations.retry(entry, () -> setTimeDilation(entry, factor));
            return;
        }
        if (plan.isRunning()) {
            atFrameEnd.add(() -> setTimeDilation(entry, factor));
        }
        // A newcomer takes it at once too, so that its first tick is scaled.
        if (!plan.isRunning() || entry.state != Entry.State.JOINED) {
            if ((entry.dilation == null) != (factor == 1)) {
                plan.relocate(entry);
                entry.dilation = factor == 1 ? null : new Dilation();
            }
            if (entry.dilation != null) {
                entry.dilation.set(factor);
            }
        }
    }

    void addPrerequisite(Entry entry, TickHandle handle) {
        Entry prerequisite = own(handle);
        Entry blocker = reservations.mustWait(entry) ? entry : prerequisite;
        if (reservations.mustWait(blocker)) {
            reservations.retry(blocker, () -> addPrerequisite(entry, prerequisite));
        } else if (entry.state != Entry.State.UNREGISTERED && prerequisite.state != Entry.State.UNREGISTERED) {
            link(prerequisite, entry);
        }
    }

    void removePrerequisite(Entry entry, TickHandle handle) {
        Entry prerequisite = own(handle);
        Entry blocker = reservations.mustWait(entry) ? entry : prerequisite;
        if (reservations.mustWait(blocker)) {
            reservations.retry(blocker, () -> removePrerequisite(entry, prerequisite));
        } else if (entry.vertex != null && prerequisite.vertex != null) {
            graph.unlink(prerequisite.vertex, entry.vertex);
        }
    }

    void unregister(Entry entry) {
        if (reservations.mustWait(entry)) {
            reservations.retry(entry, () -> unregister(entry));
        } else if (entry.state != Entry.State.UNREGISTERED) {
            plan.leave(entry);
            entry.level.remove(entry);
            discard(entry);
        }
    }

    TickPlacement placement(Entry entry) {
        gate.requireGameThread("TickHandle.placement");
        if (entry.state == Entry.State.UNREGISTERED) {
            throw new IllegalStateException('"' + entry.name() + "\" is not registered, so it has no placement.");
        }
        if (!plan.isRunning()) {
            graph.placeAll();
        }
        return survey().placement(entry);
    }

    /** Lets a registered function arrive or leave, after a change to one of the things that can make it idle. */
    void refresh(Entry entry) {
        boolean active = entry.enabled && entry.level.shows() && !(dedicatedServer && entry.traits.notOnServers());
        if (active && entry.state == Entry.State.IDLE) {
            entry.state = Entry.State.ARRIVING;
            arrivals.add(entry, gate);
        } else if (!active && entry.state != Entry.State.IDLE) {
            plan.leave(entry);
            entry.state = Entry.State.IDLE;
        }
    }

    private void admitReserved(Entry entry, TickSpec spec) {
        try {
            admit(entry, spec);
        } finally {
            reservations.resume(entry);
        }
    }

    private void admit(Entry entry, TickSpec spec) {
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
        } catch (RuntimeException refusal) {
            discard(entry);
            throw refusal;
        }
        entry.state = Entry.State.IDLE;
        entry.level.add(entry);
        refresh(entry);
    }

    private void linkAll(Entry entry, TickSpec spec) {
        for (int i = 0; i < spec.prerequisites().size(); i++) {
            Entry prerequisite = own(spec.prerequisites().get(i));
            if (prerequisite.state == Entry.State.RESERVED) {
                reservations.retry(prerequisite, () -> addPrerequisite(entry, prerequisite));
            } else if (prerequisite.state != Entry.State.UNREGISTERED) {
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

    private void link(Entry prerequisite, Entry dependent) {
        Refusals.requireOneCollection(dependent, prerequisite, "");
        graph.link(vertexOf(prerequisite), vertexOf(dependent));
    }

    private void discard(Entry entry) {
        entry.state = Entry.State.UNREGISTERED;
        if (entry.vertex != null) {
            graph.remove(entry.vertex);
            entry.vertex = null;
        }
        // During a frame, a worker may be asking for its name.
        if (!plan.isRunning()) {
            entry.forgetPluginFunction();
        }
    }

    private Vertex vertexOf(Entry entry) {
        if (entry.vertex == null) {
            entry.vertex = graph.add(entry, entry.newlyRegistered);
        }
        return entry.vertex;
    }

    /** Workers may race here; two equal instances are harmless, as all their fields are final. */
    private Traits traitsOf(TickSpec spec) {
        int bits = Traits.bitsOf(spec);
        Traits traits = traitsByBits[bits];
        if (traits == null) {
            traits = new Traits(bits, clocks.get(spec.clock()));
            traitsByBits[bits] = traits;
        }
        return traits;
    }

    private Entry own(TickHandle handle) {
        if (requireNonNull(handle, "prerequisite") instanceof Entry entry && entry.level.registry() == this) {
            return entry;
        }
        throw new IllegalArgumentException("The prerequisite \"" + handle + "\" belongs to another scheduler.");
    }

    private Survey survey() {
        return new Survey(clocks, plan.cooldowns(), dedicatedServer);
    }
}
