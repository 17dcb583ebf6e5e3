package dev.detent.physics;

import dev.detent.engine.Engine;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.TickSpec;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** An engine on {@link RecordingBackend}. Its scenes are written with single quotes. */
final class EngineFixture implements AutoCloseable {
    static final String WEIGHTLESS = "'physics': {'gravity': [0, 0, 0]}, ";

    final List<String> warnings = new CopyOnWriteArrayList<>();
    final Engine engine;
    private TickRegistry ticks;

    EngineFixture(String scene) {
        this(Engine.builder().workers(0), scene);
    }

    EngineFixture(Engine.Builder builder, String scene) {
        engine = builder.sceneText("{'format': 1,\n".concat(scene).concat("}").replace('\'', '"'), Path.of("s.json"))
                .plugin("fixture", context -> ticks = context.ticks())
                .onWarning(warnings::add)
                .build();
    }

    /** A scene without gravity, with a sphere named "ball" whose body has these further keys. */
    static String ball(String keys) {
        return WEIGHTLESS + "'actors': [" + actor("ball", "", keys) + "]";
    }

    static String actor(String name, String actorKeys, String bodyKeys) {
        return "{'name': '" + name + "', " + actorKeys + " 'components': [{'type': 'body', 'sphere': 1, " + bodyKeys
                + "}]}";
    }

    Physics physics() {
        return engine.service(Physics.class);
    }

    RecordingBackend backend() {
        return (RecordingBackend) physics().backend().orElseThrow().backend();
    }

    Body body(String actor) {
        return engine.world()
                .findActor(actor)
                .flatMap(found -> found.findComponent(Body.class))
                .orElseThrow();
    }

    float x(String actor) {
        return body(actor).actor().position(new Vector3f()).x;
    }

    float drawnX(String actor) {
        return body(actor).actor().drawnMatrix(new Matrix4f()).m30();
    }

    void once(TickSpec spec, Runnable action) {
        ticks.register(spec, tick -> {
            tick.self().unregister();
            action.run();
        });
    }

    /** Runs frames at 60 Hz, and returns the commands that the backend got in them. */
    List<String> run(int frames) {
        backend().commands.clear();
        engine.runFrames(frames, 60);
        return List.copyOf(backend().commands);
    }

    @Override
    public void close() {
        engine.close();
    }
}
