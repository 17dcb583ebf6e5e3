package dev.detent.tick.scheduler.plan;

import dev.detent.tick.TickCollection;
import dev.detent.tick.TickLevel;
import dev.detent.tick.api.state.GraphReader;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Saves the scheduler's collections and levels. A load finds those of this run by name, since the scene and the plugins
 * hold them, and makes the others.
 */
public final class SavedTickLevels {
    /** A scene's limit on levels, and as many again from code. Each collection adds stages to every frame. */
    private static final int MAX_COLLECTIONS = 20_000;

    private final TickFunctionRegistry registry;
    private final TickLevelRegistry levels;

    public SavedTickLevels(TickFunctionRegistry registry) {
        this.registry = registry;
        levels = registry.levels();
    }

    /** A level that is loaded has been adopted, so this reads only one that was not. */
    public SavedType<?> levelType() {
        return SavedType.of(
                "tick.level",
                SchedulerLevel.class,
                (out, level) -> {
                    if (level.registry() != registry) {
                        throw out.refusal("it is a level of the presentations; make the field transient.");
                    }
                    out.text("name", level.name());
                },
                in -> {
                    SchedulerLevel level = levels.collections.get(0).newLevel(in.text("name"));
                    level.unload();
                    return level;
                });
    }

    public SavedType<?> collectionType() {
        return SavedType.of("tick.collection", TickLevelRegistry.LevelCollection.class, (out, collection) -> {}, in -> {
            throw in.error("it is none of the saved collections");
        });
    }

    public void save(SaveWriter out) {
        out.<TickCollection>sections("collections", levels.collections, (entry, collection) -> {
            entry.text("name", collection.name());
            entry.object("collection", collection);
        });
        out.<SchedulerLevel>sections("levels", levels.loaded, (entry, level) -> {
            entry.text("name", level.name());
            entry.object("level", level);
            entry.object("collection", level.tickCollection());
            entry.flag("visible", level.isShown());
        });
    }

    public void load(SaveReader in) {
        List<SaveReader> saved = in.sections("collections");
        if (saved.size() > MAX_COLLECTIONS) {
            throw in.error("there are more than the limit of " + MAX_COLLECTIONS + " collections");
        }
        adoptByName(
                saved,
                "collection",
                levels.collections,
                TickCollection::name,
                entry -> levels.newCollection(entry.text("name")));
        adoptByName(
                in.sections("levels"),
                "level",
                levels.loaded,
                TickLevel::name,
                entry -> entry.object("collection", TickLevelRegistry.LevelCollection.class)
                        .newLevel(entry.text("name")));
    }

    /** A level that the save does not have is either new in this build or has no function left, so it is shown. */
    public void showAndHide(SaveReader in) {
        levels.loaded.forEach(level -> level.setVisible(true));
        in.sections("levels")
                .forEach(entry -> entry.object("level", TickLevel.class).setVisible(entry.flag("visible")));
    }

    private static <T> void adoptByName(
            List<SaveReader> saved,
            String key,
            Collection<T> own,
            Function<T, String> naming,
            Function<SaveReader, T> maker) {
        Map<String, Deque<T>> byName = new HashMap<>();
        own.forEach(each -> byName.computeIfAbsent(naming.apply(each), name -> new ArrayDeque<>())
                .add(each));
        for (SaveReader entry : saved) {
            T found =
                    byName.getOrDefault(entry.text("name"), new ArrayDeque<>()).poll();
            GraphReader.of(entry).adopt(key, found != null ? found : maker.apply(entry));
        }
    }
}
