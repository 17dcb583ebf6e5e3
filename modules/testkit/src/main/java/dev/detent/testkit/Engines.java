package dev.detent.testkit;

import dev.detent.engine.Engine;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * Builds the engines of one test, which {@link DetentExtension} closes after it. They have no workers unless the test
 * asks for some. For the test's thread.
 */
public final class Engines {
    private final Deque<Engine> open = new ArrayDeque<>();
    private final List<String> warnings = new CopyOnWriteArrayList<>();

    Engines() {}

    /** An engine with a scene, as if that were {@code scene.json} in the working folder. */
    public Engine start(String sceneJson) {
        return start(sceneJson, builder -> {});
    }

    /** An engine with a scene, after a chance to add plugins, settings or workers. */
    public Engine start(String sceneJson, Consumer<Engine.Builder> setUp) {
        Engine.Builder builder = Engine.builder()
                .sceneText(sceneJson, Path.of("scene.json"))
                .workers(0)
                .onWarning(warnings::add);
        setUp.accept(builder);
        Engine engine = builder.build();
        open.push(engine);
        return engine;
    }

    /** The warnings of all its engines so far. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Closes them newest first, and all though some throw. */
    void closeAll() {
        if (!open.isEmpty()) {
            Engine oldest = open.removeLast();
            try (oldest) {
                closeAll();
            }
        }
    }
}
