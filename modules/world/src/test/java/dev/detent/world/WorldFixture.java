package dev.detent.world;

import static dev.detent.tick.TickGroup.END_PHYSICS;

import dev.detent.plugin.Services;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickSpec;
import dev.detent.tick.scheduler.TickScheduler;
import dev.detent.world.runtime.WorldHost;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** A world on a real scheduler, driven as the engine drives it. */
@ParameterizedClass(name = "{0} workers")
@ValueSource(ints = {0, 2})
abstract class WorldFixture {
    @Parameter
    int workers;

    TickScheduler scheduler;
    WorldHost host;
    World world;
    final List<String> log = Collections.synchronizedList(new ArrayList<>());

    @BeforeEach
    void build() {
        build(1);
    }

    void build(long seed) {
        scheduler = TickScheduler.builder().workers(workers).checkAccess(true).build();
        Services none = new Services() {
            @Override
            public <T> Optional<T> findService(Class<T> type) {
                return Optional.empty();
            }
        };
        host = new WorldHost(scheduler.registryForWorld(), scheduler.timers(), scheduler, scheduler, none, seed);
        world = host.world();
    }

    @AfterEach
    void close() {
        try {
            host.close();
        } finally {
            scheduler.close();
        }
    }

    List<String> frame() {
        log.clear();
        host.frameOpened();
        scheduler.startFrame(10_000_000, host::continueLoading);
        host.frameStarted();
        try {
            scheduler.runGroup(END_PHYSICS);
            host.physicsEnded();
            scheduler.endFrame();
        } finally {
            host.frameEnded();
        }
        return List.copyOf(log);
    }

    void once(TickSpec spec, Runnable action) {
        scheduler.register(spec, context -> {
            context.self().unregister();
            action.run();
        });
    }

    ComponentSpec logging(String name) {
        return logging(name, context -> {});
    }

    ComponentSpec logging(String name, Consumer<ComponentContext> onBegin) {
        return ComponentSpec.of(name, LoggingComponent.class, context -> new LoggingComponent(context, onBegin));
    }

    /** A removable component that runs a function with its context in each tick. */
    ComponentSpec script(String name, TickSpec spec, Consumer<ComponentContext> onTick) {
        return ComponentSpec.of(name, Script.class, context -> new Script(context, onTick))
                .ticking(spec);
    }

    Actor spawnAt(String name, float x, ComponentSpec... components) {
        ActorSpec spec = ActorSpec.of(name).at(new Vector3f(x, 0, 0));
        for (ComponentSpec component : components) {
            spec = spec.with(component);
        }
        return world.spawn(spec);
    }

    static float xOf(Actor actor) {
        return actor.position(new Vector3f()).x;
    }

    record Script(ComponentContext context, Consumer<ComponentContext> onTick) implements Component, TickFunction {
        @Override
        public void tick(TickContext tick) {
            onTick.accept(context);
        }

        @Override
        public boolean isRemovable() {
            return true;
        }
    }

    /** Logs its whole life. */
    final class LoggingComponent implements Component, TickFunction {
        final ComponentContext context;
        private final Consumer<ComponentContext> onBegin;

        LoggingComponent(ComponentContext context, Consumer<ComponentContext> onBegin) {
            this.context = context;
            this.onBegin = onBegin;
            note("create");
        }

        @Override
        public void begin() {
            onBegin.accept(context);
            note("begin");
        }

        @Override
        public void tick(TickContext tick) {
            note("tick");
        }

        @Override
        public void end() {
            note("end");
        }

        @Override
        public void siblingsChanged() {
            note("siblings");
        }

        @Override
        public boolean isRemovable() {
            return !context.name().equals("fixed");
        }

        private void note(String event) {
            log.add(event + " " + context.actor().name() + "/" + context.name());
        }
    }
}
