package dev.detent.engine;

import dev.detent.plugin.Data;
import dev.detent.plugin.host.HostEngine;
import dev.detent.plugin.host.InstalledPlugins;
import dev.detent.plugin.host.PluginCatalog;
import dev.detent.plugin.host.WorldSwap;
import dev.detent.scene.Scene;
import dev.detent.tick.Timers;
import dev.detent.tick.scheduler.TickScheduler;
import dev.detent.world.Actor;
import dev.detent.world.runtime.WorldHost;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Ties an engine's plugins to its world, scene and scheduler. The first two need each other, so it makes both. */
final class PluginSupport implements HostEngine {
    private final TickScheduler ticks;
    private final Scene scene;
    private final FrameHooks startHooks;
    private final FrameHooks endHooks;
    private final Consumer<String> warnings;
    private final InstalledPlugins plugins;
    private final WorldHost world;

    PluginSupport(
            PluginCatalog catalog,
            TickScheduler ticks,
            Scene scene,
            FrameHooks startHooks,
            FrameHooks endHooks,
            Consumer<String> warnings) {
        this.ticks = ticks;
        this.scene = scene;
        this.startHooks = startHooks;
        this.endHooks = endHooks;
        this.warnings = warnings;
        plugins = new InstalledPlugins(catalog, this);
        world = new WorldHost(ticks, ticks.timers(), ticks, ticks, plugins, scene.seed());
    }

    InstalledPlugins plugins() {
        return plugins;
    }

    WorldHost world() {
        return world;
    }

    Scene scene() {
        return scene;
    }

    @Override
    public TickScheduler ticks() {
        return ticks;
    }

    @Override
    public Timers timers() {
        return ticks.timers();
    }

    @Override
    public void release(String pluginId) {
        startHooks.removeAllOf(pluginId);
        endHooks.removeAllOf(pluginId);
        ticks.releaseOwner(pluginId);
        scene.releaseClaims(pluginId);
    }

    @Override
    public Runnable markActors() {
        List<Actor> before = world.world().actors();
        return () -> {
            Set<Actor> spawned = new LinkedHashSet<>(world.world().actors());
            before.forEach(spawned::remove);
            spawned.forEach(this::discard);
        };
    }

    @Override
    public WorldSwap startSwap(Set<String> pluginIds) {
        return new SceneSwap(this, pluginIds);
    }

    @Override
    public Data claimSceneKey(String pluginId, String key) {
        return scene.claim(pluginId, key);
    }

    @Override
    public void declareSet(String name) {
        scene.declareSet(name);
    }

    @Override
    public void warn(String message) {
        warnings.accept(message);
    }

    @Override
    public void onFrameStart(String pluginId, Runnable hook) {
        startHooks.add(pluginId, hook);
    }

    @Override
    public void onFrameEnd(String pluginId, Runnable hook) {
        endHooks.add(pluginId, hook);
    }

    /** Its plugin has failed already, and that is the failure to tell. */
    private void discard(Actor actor) {
        try {
            actor.destroy();
        } catch (RuntimeException | LinkageError e) {
            warn(String.valueOf(e.getMessage()));
        }
    }
}
