package dev.detent.testkit;

import dev.detent.engine.Engine;
import dev.detent.testkit.trial.Trial;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/** Makes the engines of one test, which {@link DetentExtension} closes after it. For the test's thread. */
public final class Engines {
    private final Trial trial;
    private final Deque<Engine> open = new ArrayDeque<>();

    Engines(Trial trial) {
        this.trial = trial;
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
        return new EngineSetup(trial, open::push);
    }

    void finish(boolean passed) {
        try {
            trial.finish(passed);
        } finally {
            closeAll();
        }
    }

    /** Closes them newest first, and all though some throw. */
    private void closeAll() {
        if (!open.isEmpty()) {
            Engine oldest = open.removeLast();
            try (oldest) {
                closeAll();
            }
        }
    }
}
