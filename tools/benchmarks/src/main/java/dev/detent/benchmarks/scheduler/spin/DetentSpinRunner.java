package dev.detent.benchmarks.scheduler.spin;

import dev.detent.engine.Engine;
import java.nio.file.Path;
import java.util.List;
import org.joml.Quaternionf;

/** A scene of actors with the stock {@code spin} component, in the whole engine. */
public final class DetentSpinRunner extends SpinWorkloadRunner {
    private final Engine engine;

    /** Loads the scene. */
    public DetentSpinRunner(int size) {
        String scene = """
                { "format": 1, "actors": [ { "name": "top", "repeat": { "count": [%s, 1, 1], "step": [1, 0, 0] },
                  "components": [ { "type": "spin", "degreesPerSecond": %s } ] } ] }
                """.formatted(size, DEGREES_PER_SECOND);
        engine = Engine.builder().sceneText(scene, Path.of("spin.json")).build();
    }

    @Override
    void step(long deltaNanos) {
        engine.runFrame(deltaNanos);
    }

    @Override
    List<Quaternionf> rotations() {
        return engine.world().actors().stream()
                .map(actor -> actor.rotation(new Quaternionf()))
                .toList();
    }

    @Override
    public void close() {
        engine.close();
    }
}
