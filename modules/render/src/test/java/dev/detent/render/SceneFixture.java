package dev.detent.render;

import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.world.Actor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Runs scenes that are written with single quotes, on a backend that only keeps the snapshot. */
abstract class SceneFixture {
    static final String BOX = "'components': [{'type': 'mesh', 'box': [1, 1, 1]}]";

    @TempDir
    Path folder;

    Engine engine;
    final List<String> warnings = new ArrayList<>();

    @AfterEach
    void close() {
        if (engine != null) {
            engine.close();
        }
    }

    Engine.Builder scene(String backend, String actors) {
        return Engine.builder()
                .sceneText(
                        ("{'format': 1, 'actors': [\n" + actors + "]}").replace('\'', '"'),
                        folder.resolve("scene.json"))
                .provider(RenderBackend.class, new RecordingBackend("able", Set.of(RenderCapability.values())))
                .setting("render", "backend", Data.of(backend))
                .onWarning(warnings::add)
                .workers(0);
    }

    void start(String backend, String actors) {
        close();
        engine = scene(backend, actors).build();
    }

    Actor actor(String name) {
        return engine.world().findActor(name).orElseThrow();
    }

    Rendering rendering() {
        return engine.service(Rendering.class);
    }

    RecordingBackend backend() {
        return (RecordingBackend) rendering().backend().orElseThrow().backend();
    }

    Snapshot snapshot() {
        rendering().draw();
        return backend().snapshot;
    }
}
