package dev.detent.testkit;

import dev.detent.engine.Engine;
import dev.detent.testkit.determinism.EngineWatcher;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Makes the engines of one test, which {@link DetentExtension} closes after it. For the test's thread. */
public final class Engines {
    /** Null in an ordinary test. */
    private final @Nullable EngineWatcher run;

    private final Class<?> testClass;
    private final Deque<Engine> open = new ArrayDeque<>();

    Engines(@Nullable EngineWatcher run, Class<?> testClass) {
        this.run = run;
        this.testClass = testClass;
    }

    /** Describes an engine that runs a scene file. */
    public EngineSetup scene(Path file) {
        return empty().configure(builder -> builder.scene(file));
    }

    /** Describes an engine that runs a scene given as text, as if it were {@code scene.json} in the working folder. */
    public EngineSetup sceneText(String json) {
        return empty().configure(builder -> builder.sceneText(json, Path.of("scene.json")));
    }

    /** Describes an engine whose world starts empty. */
    public EngineSetup empty() {
        return new EngineSetup(run, open::push).configure(builder -> builder.gameClasses(testClass));
    }

    /** Closes the engines newest first, and goes on if one throws. */
    void closeAll() {
        if (!open.isEmpty()) {
            Engine oldest = open.removeLast();
            try (oldest) {
                closeAll();
            }
        }
    }
}
