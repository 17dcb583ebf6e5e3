package dev.detent.tick.scheduler.plan;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickCollection;
import dev.detent.tick.TickLevel;
import java.util.ArrayList;
import java.util.List;

/** A level, with the list of its functions. */
final class FunctionLevel implements TickLevel {
    private final Registry registry;
    private final String name;
    private final Levels.LevelCollection collection;
    private final List<Entry> entries = new ArrayList<>();
    private boolean visible = true;
    private boolean unloaded;

    FunctionLevel(Registry registry, String name, Levels.LevelCollection collection) {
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
        registry.gate().change(() -> {
            if (visible != show) {
                visible = show;
                entries.forEach(registry::refresh);
            }
        });
    }

    @Override
    public boolean isVisible() {
        registry.gate().requireGameThread("TickLevel.isVisible");
        return shows();
    }

    @Override
    public void unload() {
        registry.gate().change(() -> {
            unloaded = true;
            while (!entries.isEmpty()) {
                entries.get(entries.size() - 1).unregister();
            }
            registry.levels().forget(this);
        });
    }

    Registry registry() {
        return registry;
    }

    int collection() {
        return collection.index();
    }

    TickCollection tickCollection() {
        return collection;
    }

    boolean shows() {
        return visible && !unloaded;
    }

    boolean isUnloaded() {
        return unloaded;
    }

    List<Entry> entries() {
        return entries;
    }

    void add(Entry entry) {
        entry.indexInLevel = entries.size();
        entries.add(entry);
    }

    void remove(Entry entry) {
        Entry last = entries.remove(entries.size() - 1);
        if (last != entry) {
            last.indexInLevel = entry.indexInLevel;
            entries.set(entry.indexInLevel, last);
        }
    }
}
