package dev.detent.engine;

import dev.detent.plugin.Data;
import dev.detent.plugin.host.HostEngine;
import dev.detent.scene.Scene;
import dev.detent.tick.Timers;
import dev.detent.tick.scheduler.TickScheduler;
import java.util.function.Consumer;

/** The parts of an engine that its plugins reach through their contexts. */
record PluginSupport(TickScheduler ticks, Scene scene, Failures failures, Consumer<String> warnings)
        implements HostEngine {
    @Override
    public Timers timers() {
        return ticks.timers();
    }

    @Override
    public void release(String pluginId) {
        ticks.releaseOwner(pluginId);
    }

    @Override
    public Data claimSceneKey(String pluginId, String key) {
        return scene.claim(pluginId, key);
    }

    @Override
    public void warn(String message) {
        warnings.accept(message);
    }

    @Override
    public boolean hookFailed(String hook, String pluginId, Throwable failure) {
        failures.add(hook, pluginId, failure);
        return failures.keepsGoing();
    }
}
