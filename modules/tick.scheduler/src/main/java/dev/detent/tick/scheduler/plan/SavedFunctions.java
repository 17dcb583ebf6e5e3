package dev.detent.tick.scheduler.plan;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickClock;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickLevel;
import dev.detent.tick.TickSpec;
import dev.detent.tick.api.host.TickSource;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.tick.scheduler.time.TickPeriod;
import dev.detent.tick.scheduler.time.TimeDilation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Saves the registered tick functions. A load registers them again, oldest first and with their old serials, and gives
 * each its last tick and its deadline. Batches and ranks are not saved, since the order does not depend on them (rule
 * P9).
 */
public final class SavedFunctions {
    /** Leaves room to count on. */
    private static final long MAX_SERIAL = Long.MAX_VALUE / 2;

    private static final TickFunction NOTHING = context -> {};

    public final Set<Object> dropped = new HashSet<>();

    /** The functions that only this build has. */
    public final Map<TickHandle, Owner> added = new LinkedHashMap<>();

    private final TickFunctionRegistry registry;
    private final Map<TickHandle, Owner> owners = new HashMap<>();

    /** What a function's owner supplies. Whatever is null comes from the save. */
    public record Owner(
            @Nullable TickSpec spec,
            @Nullable TickFunction function,
            @Nullable TickSource source,
            @Nullable TickLevel level) {}

    public SavedFunctions(TickFunctionRegistry registry) {
        this.registry = registry;
    }

    /** A handle is read as an unregistered one, which {@link #load} may then register. */
    public SavedType<?> handleType(SavedFunctions presentations) {
        return SavedType.of(
                "tick.function",
                TickEntry.class,
                (out, entry) -> {
                    boolean presents = entry.level.registry() != registry;
                    if (presents || entry.state() == TickEntry.EntryState.UNREGISTERED) {
                        out.text("name", entry.name());
                        out.text("owner", entry.owner());
                        out.flag("presentation", presents);
                    }
                },
                in -> in.has("name")
                        ? (in.flag("presentation") ? presentations : this)
                                .unregistered(in.text("name"), in.text("owner"))
                        : unregistered("", ""));
    }

    public @Nullable TickFunction functionOf(TickHandle handle) {
        return handle.isRegistered() ? ((TickEntry) handle).function : null;
    }

    public void setOwner(TickHandle handle, Owner owner) {
        owners.put(handle, owner);
    }

    public void save(SaveWriter out) {
        out.number("registered", registry.serials);
        registry.pending.save(out);
        out.<TickHandle>sections("functions", registry.functions(), (entry, handle) -> save(entry, (TickEntry) handle));
    }

    /** Unregisters all functions, and drops the batches and the wheels, which know the present time. */
    public void clear() {
        registry.levels().entries().forEach(registry::unregister);
        registry.pending.clear();
        registry.plan().clear();
    }

    public void load(SaveReader in) {
        Map<TickEntry, SaveReader> loaded = new LinkedHashMap<>();
        long count = in.whole("registered", 0, MAX_SERIAL);
        registry.serials = 0;
        for (SaveReader saved : in.sections("functions")) {
            TickEntry entry = saved.object("handle", TickEntry.class);
            if (!dropped.contains(entry)) {
                registry.serials = saved.whole("serial", registry.serials, count - 1);
                register(entry, saved);
                loaded.put(entry, saved);
            }
        }
        registry.serials = count;
        registry.pending.load(in);
        registry.graph.setFramesPlanned(registry.clocks.frame());
        // A spec has the prerequisites that its function began with, and the game may have removed one since.
        loaded.keySet().forEach(entry -> registry.prerequisitesOf(entry).forEach(entry::removePrerequisite));
        loaded.forEach((entry, saved) -> {
            if (saved.has("after")) {
                saved.objects("after", TickEntry.class).forEach(entry::addPrerequisite);
            }
        });
        added.forEach((handle, owner) -> {
            TickSpec spec = requireNonNull(owner.spec());
            registry.registerSaved(
                    (TickEntry) handle, spec, requireNonNull(owner.function()), PlainTickSource.of(spec), null);
        });
        owners.forEach((handle, owner) -> {
            if (owner.spec() != null && !added.isEmpty()) {
                owner.spec().prerequisites().stream().filter(added::containsKey).forEach(handle::addPrerequisite);
            }
        });
    }

    private void save(SaveWriter out, TickEntry entry) {
        out.object("handle", entry);
        out.number("serial", entry.serial);
        if (!entry.source().isComponent()) {
            out.text("name", entry.name());
            out.object("function", entry.function);
            out.section("spec", spec -> SavedTickSpecs.write(spec, fixedSpecOf(entry)));
        }
        if (entry.source().ownActor() == null) {
            out.object("level", entry.level);
        }
        out.flag("enabled", entry.enabled);
        SavedTickSpecs.writePeriod(out, entry.period());
        TimeDilation dilation = entry.dilation();
        if (dilation != null) {
            out.section("dilation", dilation::save);
        }
        if (entry.state() == TickEntry.EntryState.JOINED) {
            out.constant("clock", entry.specFlags.tickClock());
            if (entry.wheelId() == TickEntry.NOT_IN_WHEEL) {
                out.number("lastTick", entry.batch == null ? entry.lastTick : entry.batch.lastTickOf(entry));
            } else {
                registry.plan().intervals().wheelOf(entry).save(entry.wheelId(), out);
            }
        }
        List<TickHandle> prerequisites = registry.prerequisitesOf(entry);
        if (!prerequisites.isEmpty()) {
            out.objects("after", prerequisites);
        }
    }

    private void register(TickEntry entry, SaveReader in) {
        if (entry.level.registry() != registry || entry.state() != TickEntry.EntryState.UNREGISTERED) {
            throw in.error("a function is listed twice, or is a presentation's");
        }
        Owner owner = owners.getOrDefault(entry, new Owner(null, null, null, null));
        TickSpec spec = owner.spec() != null ? owner.spec() : SavedTickSpecs.read(in.section("spec"));
        // It is registered disabled, so that it has its period before it joins the plan.
        registry.registerSaved(
                entry,
                spec.disabled(),
                owner.function() != null ? owner.function() : in.object("function", TickFunction.class),
                owner.source() != null ? owner.source() : PlainTickSource.of(spec),
                owner.level() != null ? owner.level() : in.object("level", TickLevel.class));
        TickPeriod period = SavedTickSpecs.readPeriod(in);
        if (period != null || entry.period() != null) {
            entry.timing().period = period;
        }
        if (in.has("dilation")) {
            TimeDilation dilation = new TimeDilation();
            dilation.load(in.section("dilation"));
            entry.timing().dilation = dilation;
        }
        entry.setEnabled(in.flag("enabled"));
        // On another clock its times mean nothing, so it starts afresh.
        if (entry.state() == TickEntry.EntryState.PENDING
                && in.has("clock")
                && in.constant("clock", TickClock.class) == entry.specFlags.tickClock()) {
            entry.setState(TickEntry.EntryState.JOINED);
            entry.lastTick = in.whole(
                    "lastTick", TickEntry.NEVER, entry.specFlags.clock().now());
            if (period != null) {
                entry.timing().wheelId =
                        registry.plan().intervals().wheelOf(entry).load(period, entry.lastTick, in);
            }
            registry.plan().insertLater(entry);
        }
    }

    /** What never changes of a function's spec. */
    private static TickSpec fixedSpecOf(TickEntry entry) {
        TickSpec spec = entry.specFlags.spec().named(entry.source().tickName()).ownedBy(entry.owner());
        spec = entry.access == null ? spec : spec.declaring(entry.access);
        return entry.vertex == null ? spec : entry.vertex.addSetsTo(spec);
    }

    private TickEntry unregistered(String name, String owner) {
        TickSpec spec = TickSpec.in(TickGroup.PRE_PHYSICS);
        TickEntry entry = new TickEntry()
                .fillIn(
                        spec,
                        NOTHING,
                        new PlainTickSource(name, owner),
                        registry.levels().of(null),
                        registry.specFlagsOf(spec));
        entry.setState(TickEntry.EntryState.UNREGISTERED);
        return entry;
    }
}
