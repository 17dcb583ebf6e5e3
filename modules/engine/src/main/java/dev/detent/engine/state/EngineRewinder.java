package dev.detent.engine.state;

import dev.detent.engine.plugins.EngineSystems;
import dev.detent.engine.plugins.InstalledPlugins;
import dev.detent.json.HeapCheck;
import dev.detent.plugin.Location;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.host.load.LoadedPlugin;
import dev.detent.state.snapshot.GameCopyRules;
import dev.detent.tick.api.snapshot.GraphCopy;
import dev.detent.tick.api.snapshot.ObjectTracker;
import dev.detent.world.Component;
import dev.detent.world.runtime.WorldRewinder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes and restores the snapshots of one engine. For the game thread, between frames. */
public final class EngineRewinder {
    private final EngineSystems engine;
    private final InstalledPlugins plugins;
    private final WorldRewinder world;

    /** Null until the first snapshot, and after a reload. It knows the plugins' classes. */
    private @Nullable ObjectTracker tracker;

    /** What a snapshot holds. */
    public static final class EngineCopy {
        private final EngineRewinder owner;
        private final WorldRewinder.WorldCopy world = new WorldRewinder.WorldCopy();
        private GraphCopy objects = new GraphCopy();

        /** The tracker that filled it; null while it is not whole. */
        private @Nullable ObjectTracker tracker;

        private long frame;

        private EngineCopy(EngineRewinder owner) {
            this.owner = owner;
        }

        public long frame() {
            return frame;
        }
    }

    public EngineRewinder(EngineSystems engine, InstalledPlugins plugins) {
        this.engine = engine;
        this.plugins = plugins;
        world = new WorldRewinder(engine.world());
    }

    public EngineCopy newCopy() {
        return new EngineCopy(this);
    }

    /**
     * Fills a copy with the present state.
     *
     * @param backends false leaves out the backends' own state, for a load that does not touch it until it succeeds
     * @throws IllegalStateException if some state cannot be copied, or the heap has no room for the copy
     */
    public EngineCopy capture(EngineCopy copy, boolean backends) {
        requireOwn(copy);
        ObjectTracker current = tracker();
        if (copy.tracker != current) {
            copy.objects = new GraphCopy();
        }
        copy.tracker = null;
        try {
            current.capture(copy.objects, backends);
            world.capture(copy.world);
        } catch (OutOfMemoryError full) {
            copy.objects = new GraphCopy();
            forgetObjects();
            throw noRoomFor("take a snapshot", full);
        }
        copy.frame = engine.scheduler().frame();
        copy.tracker = current;
        return copy;
    }

    /** See {@link WorldRewinder#restore}. */
    public void restore(EngineCopy copy, boolean keepsControls) {
        requireRestorable(copy);
        world.restore(
                copy.world, keepsControls, () -> engine.scheduler().restoreForEngine(copy.objects::restore), action -> {
                    copy.objects.forEachOfClass(EngineRewinder::listens, action);
                    plugins.entryPoints().forEach(action);
                });
    }

    /** @throws IllegalArgumentException if {@link #restore} would refuse it */
    public void requireRestorable(EngineCopy copy) {
        requireOwn(copy);
        if (copy.tracker == null) {
            throw new IllegalArgumentException("Cannot restore the snapshot: taking it has failed.");
        }
        if (copy.tracker != tracker) {
            throw new IllegalArgumentException("Cannot restore the snapshot: plugins have been reloaded since.");
        }
    }

    /** Call it after a load, which may have written fields that otherwise never change. */
    public void forgetObjects() {
        if (tracker != null) {
            tracker.forgetObjects();
        }
        world.forgetCaptured();
    }

    /** Call it after a reload, so that the old classes can be unloaded. No earlier snapshot can then be restored. */
    public void forgetClasses() {
        tracker = null;
        world.forgetCaptured();
    }

    /** As in a load, the plugins follow in the order of installing, and then the components that are alive. */
    private static boolean listens(Class<?> type) {
        return WorldRewinder.listensForRestores(type)
                && !Plugin.class.isAssignableFrom(type)
                && !Component.class.isAssignableFrom(type);
    }

    /** A copy changes nothing in the game, which can therefore go on without it. */
    static IllegalStateException noRoomFor(String action, OutOfMemoryError full) {
        return new IllegalStateException(
                "Cannot " + action + ": "
                        + HeapCheck.tooSmallFor(Location.nowhere(), full).getMessage() + ".",
                full);
    }

    private ObjectTracker tracker() {
        if (tracker == null) {
            List<Object> roots = List.of(
                    engine.scheduler().stateForEngine(),
                    engine.world().world(),
                    plugins.entryPoints(),
                    engine.services(),
                    engine.startHooks(),
                    engine.endHooks());
            GameCopyRules rules = new GameCopyRules(
                    engine.scheduler().registryForWorld().callers(),
                    type -> LoadedPlugin.open(type, GameCopyRules.class.getModule()));
            tracker = new ObjectTracker(roots, rules);
        }
        return tracker;
    }

    private void requireOwn(EngineCopy copy) {
        if (copy.owner != this) {
            throw new IllegalArgumentException("The snapshot belongs to another engine; use a save instead.");
        }
    }
}
