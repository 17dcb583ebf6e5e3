package dev.detent.engine.presentation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.detent.engine.Engine;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentType;
import dev.detent.world.SimpleComponentType;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;

/** An engine at 100 frames a second, so that a frame is 10 ms. Its scenes are written with single quotes. */
abstract class PresentationFixture {
    final List<String> warnings = new ArrayList<>();
    final List<String> log = new ArrayList<>();
    Engine engine;
    PluginContext plugin;

    @AfterEach
    void close() {
        if (engine != null) {
            engine.close();
        }
    }

    Engine.Builder scene(String keys) {
        String rate = keys.contains("'rate'") ? "" : "'rate': 100, ";
        return Engine.builder()
                .workers(0)
                .sceneText(("{'format': 1, " + rate + keys + "}").replace('\'', '"'), Path.of("s.json"))
                .provider(ComponentType.class, new LoggerType(log))
                .plugin("test", context -> plugin = context)
                .onWarning(warnings::add);
    }

    void start(String keys) {
        close();
        engine = scene(keys).build();
    }

    int advance(double millis) {
        return engine.advance(Math.round(millis * 1e6));
    }

    /** What the game thread allocates once it has warmed up, rounded down. */
    long bytesForEachPresentation() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        IntStream.range(0, 1000).forEach(call -> advance(7));
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int call = 0; call < 20_000; call++) {
            advance(7);
        }
        return (threads.getCurrentThreadAllocatedBytes() - before) / 20_000;
    }

    void eachFrame(TickFunction function) {
        plugin.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS), function);
    }

    void eachPresentation(TickFunction function) {
        plugin.presentations().register(TickSpec.in(TickGroup.PRE_PHYSICS), function);
    }

    void inNextFrame(Runnable action) {
        eachFrame(once(action));
    }

    void inNextPresentation(Runnable action) {
        eachPresentation(once(action));
    }

    Actor actor(String name) {
        return engine.world().actor(name);
    }

    static Matrix4f drawn(Actor actor) {
        return actor.drawnMatrix(new Matrix4f());
    }

    static Vector3f x(float x) {
        return new Vector3f(x, 0, 0);
    }

    static void assertDrawnAt(Actor actor, float x) {
        assertThat(drawn(actor).m30()).as("x of %s", actor).isCloseTo(x, within(1e-4f));
    }

    private static TickFunction once(Runnable action) {
        return tick -> {
            tick.self().unregister();
            action.run();
        };
    }

    /** Logs its life. */
    record Logger(ComponentContext context, List<String> log) implements Component, TickFunction {
        @Override
        public void begin() {
            log.add("begin " + context.actor().name());
        }

        @Override
        public void tick(TickContext tick) {
            context.random().nextInt();
            log.add("tick " + context.actor().name());
        }

        @Override
        public void end() {
            log.add("end " + context.actor().name());
        }
    }

    private static final class LoggerType extends SimpleComponentType {
        private final List<String> log;

        LoggerType(List<String> log) {
            super("log", Logger.class);
            this.log = log;
        }

        @Override
        public ComponentFactory read(ComponentDefinition definition) {
            return context -> new Logger(context, log);
        }
    }
}
