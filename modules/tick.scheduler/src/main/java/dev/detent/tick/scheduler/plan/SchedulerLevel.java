package dev.detent.tick.scheduler.plan;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickCollection;
import dev.detent.tick.TickLevel;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.api.state.SchedulerOwned;
import dev.detent.tick.api.state.StateReference;
import java.util.ArrayList;
import java.util.List;

/** The scheduler's {@link TickLevel}, with the list of its functions. */
final class SchedulerLevel implements TickLevel, StateReference, SchedulerOwned {
    private final TickFunctionRegistry registry;
    private final String name;
    private final TickLevelRegistry.LevelCollection collection;
    private final List<TickEntry> entries = new ArrayList<>();
    private int functionsWithoutActors;
    private boolean visible = true;
    private boolean unloaded;

    SchedulerLevel(TickFunctionRegistry registry, String name, TickLevelRegistry.LevelCollection collection) {
        this.registry = registry;
        this.name = requireNonNull(name, "name");
        this.collection = collection;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public void setVisible(boolean show) {
        registry.guard().applyOrDefer(() -> {
            if (visible != show) {
                visible = show;
                entries.forEach(registry::refresh);
            }
        });
    }

    @Override
    public boolean isVisible() {
        registry.guard().requireGameThread("TickLevel.isVisible");
        return isShown();
    }

    @Override
    public void unload() {
        registry.guard().applyOrDefer(() -> {
            unloaded = true;
            while (!entries.isEmpty()) {
                entries.get(entries.size() - 1).unregister();
            }
            registry.levels().forget(this);
        });
    }

    @Override
    public String stateName() {
        return name;
    }

    boolean hasFunctionsWithoutActors() {
        return functionsWithoutActors > 0;
    }

    TickFunctionRegistry registry() {
        return registry;
    }

    int collection() {
        return collection.index();
    }

    TickCollection tickCollection() {
        return collection;
    }

    boolean isShown() {
        return visible && !unloaded;
    }

    boolean isUnloaded() {
        return unloaded;
    }

    List<TickEntry> entries() {
        return entries;
    }

    /** Marks it and its functions as gone, and leaves the plan as it is for a restore to overwrite. */
    void retire() {
        unloaded = true;
        for (int i = 0; i < entries.size(); i++) {
            entries.get(i).setState(TickEntry.EntryState.UNREGISTERED);
        }
    }

    void add(TickEntry entry) {
        entry.indexInLevel = entries.size();
        entries.add(entry);
        functionsWithoutActors += entry.source().ownActor() == null ? 1 : 0;
    }

    void remove(TickEntry entry) {
        functionsWithoutActors -= entry.source().ownActor() == null ? 1 : 0;
        TickEntry last = entries.remove(entries.size() - 1);
        if (last != entry) {
            last.indexInLevel = entry.indexInLevel;
            entries.set(entry.indexInLevel, last);
        }
    }

    @Override
    public boolean isStateOf(CallerCheck scheduler) {
        return registry.isStateOf(scheduler);
    }
}
