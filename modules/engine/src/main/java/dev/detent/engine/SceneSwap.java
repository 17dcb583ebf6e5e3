package dev.detent.engine;

import dev.detent.plugin.host.WorldSwap;
import dev.detent.world.ComponentType;
import java.util.Set;
import java.util.function.Predicate;

/** What one reload does to the scene's entries, the world's components and the scheduler's edges. */
final class SceneSwap implements WorldSwap {
    private final PluginSupport engine;
    private final Set<String> ids;
    private final HandlePrerequisites edges;
    private Runnable destroyNewActors = () -> {};

    SceneSwap(PluginSupport engine, Set<String> ids) {
        this.engine = engine;
        this.ids = ids;
        edges = new HandlePrerequisites(engine.ticks());
    }

    @Override
    public void retire(Predicate<Class<?>> leaving) {
        engine.scene().outdate(ids);
        engine.world().retireComponents(leaving, engine::warn);
        destroyNewActors = engine.markActors();
    }

    @Override
    public void rebuild(Predicate<Class<?>> left) {
        engine.scene().renew(ids, engine.plugins().providers(ComponentType.class));
        engine.world().rebuildComponents(left, edges::add, engine::warn);
    }

    @Override
    public void undo(Predicate<Class<?>> failed) {
        destroyNewActors.run();
        retire(failed);
    }

    @Override
    public void finish(boolean whole) {
        if (whole) {
            engine.world().acceptComponents(engine::warn);
            edges.restore(engine::warn);
        }
    }
}
