package dev.detent.tick.scheduler.plan;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickCollection;
import dev.detent.tick.TickLevel;
import dev.detent.tick.TickLevels;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.api.state.SchedulerOwned;
import dev.detent.tick.api.state.StateVisitor;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The collections and loaded levels of one scheduler. */
public final class TickLevelRegistry implements TickLevels, SchedulerOwned {
    private final TickFunctionRegistry registry;
    final Set<SchedulerLevel> loaded = new LinkedHashSet<>();
    private final LevelCollection mainCollection;
    private final SchedulerLevel mainLevel;
    final List<LevelCollection> collections = new ArrayList<>();

    TickLevelRegistry(TickFunctionRegistry registry) {
        this.registry = registry;
        mainCollection = newCollection("main");
        mainLevel = mainCollection.newLevel("main");
    }

    @Override
    public TickCollection mainCollection() {
        return mainCollection;
    }

    @Override
    public LevelCollection newCollection(String name) {
        registry.guard().requireChange("TickLevels.newCollection");
        requireNonNull(name, "name");
        registry.plan().addCollection();
        LevelCollection added = new LevelCollection(name, collections.size());
        collections.add(added);
        return added;
    }

    boolean hasManyCollections() {
        return collections.size() > 1;
    }

    /** The level that a spec asks for, which is the main one if it names none. */
    SchedulerLevel of(@Nullable TickLevel wanted) {
        if ((wanted == null ? mainLevel : wanted) instanceof SchedulerLevel level && level.registry() == registry) {
            return level;
        }
        throw new IllegalArgumentException("The level in this spec belongs to another scheduler.");
    }

    /** A snapshot of all registered functions. */
    List<TickEntry> entries() {
        List<TickEntry> all = new ArrayList<>();
        loaded.forEach(level -> all.addAll(level.entries()));
        return all;
    }

    void visitFunctionsWithoutActors(StateVisitor visitor) {
        for (SchedulerLevel level : loaded) {
            if (!level.isShown()) {
                visitor.member("hiddenLevels", level);
            }
            List<TickEntry> entries = level.entries();
            for (int i = 0; i < entries.size() && level.hasFunctionsWithoutActors(); i++) {
                if (entries.get(i).source().ownActor() == null) {
                    entries.get(i).visitState(visitor);
                }
            }
        }
    }

    /** Runs a restore. The levels and the functions that it does not bring back count as unloaded and unregistered. */
    public void replaceAll(Runnable restore) {
        List<SchedulerLevel> before = List.copyOf(loaded);
        before.forEach(SchedulerLevel::retire);
        try {
            restore.run();
        } finally {
            for (SchedulerLevel level : before) {
                if (level.isUnloaded()) {
                    level.entries().clear();
                }
            }
        }
    }

    void forget(SchedulerLevel level) {
        loaded.remove(level);
    }

    void unloadAll() {
        List.copyOf(loaded).forEach(SchedulerLevel::unload);
    }

    /** A collection, known to the plan by its index. */
    public final class LevelCollection implements TickCollection {
        private final String name;
        private final int index;

        private LevelCollection(String name, int index) {
            this.name = name;
            this.index = index;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public SchedulerLevel newLevel(String levelName) {
            registry.guard().requireChange("TickCollection.newLevel");
            if (!collections.contains(this)) {
                throw new IllegalStateException(
                        "The collection \"" + name + "\" is newer than the snapshot that has been restored.");
            }
            SchedulerLevel level = new SchedulerLevel(registry, levelName, this);
            loaded.add(level);
            return level;
        }

        int index() {
            return index;
        }
    }

    @Override
    public boolean isStateOf(CallerCheck scheduler) {
        return registry.isStateOf(scheduler);
    }
}
