package dev.detent.plugin.render.vulkan;

import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.render.Picture;
import dev.detent.render.RenderBackend;
import dev.detent.render.Rendering;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.DebugDraw;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Many frames in flight, of a scene that keeps changing and uses every pass. */
class BusySceneTest {
    private static final String SCENE = """
            { "format": 1,
              "templates": { "crowd": { "children": [ { "name": "ball", "position": [-4, 3, -6],
                "repeat": { "count": [30, 4, 5], "step": [0.3, 0.3, 0.3] },
                "components": [ { "type": "mesh", "box": [0.2, 0.2, 0.2], "color": "#40c040" } ] } ] } },
              "actors": [
                { "name": "floor", "position": [0, -1.5, 0], "components": [ { "type": "mesh", "box": [20, 1, 20] } ] },
                { "name": "gold", "position": [-2, 0, 0], "components": [
                  { "type": "mesh", "sphere": 1, "color": "#ffc040", "metallic": 1, "roughness": 0.3 } ] },
                { "name": "mirrored", "position": [2, 0, 0], "scale": [-1, 1, 1], "components": [
                  { "type": "mesh", "box": [1, 2, 1], "color": "#c04040" } ] },
                { "name": "glass", "position": [0.5, 0, 2], "components": [
                  { "type": "mesh", "box": [3, 1, 0.1], "color": "#4080ff", "opacity": 0.5 } ] },
                { "name": "sun", "components": [ { "type": "light", "direction": [1, -2, -1] } ] },
                { "name": "lamp", "position": [0, 1, 1], "components": [
                  { "type": "light", "kind": "point", "intensity": 3 } ] },
                { "name": "eye", "position": [0, 3, 8], "components": [ { "type": "camera", "lookAt": [0, 1, 0] } ] } ]
            }
            """;

    private final ValidatedBackend backend = new ValidatedBackend();

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void theLastFrameMatchesOpenGlWithNoValidationMessageAndNoLeak(int samples) {
        Picture expected;
        try (Engine engine = start("opengl", samples)) {
            churn(engine);
            expected = engine.service(Rendering.class).capture();
        }
        try (Engine engine = start("validated", samples)) {
            Rendering rendering = engine.service(Rendering.class);
            churn(engine);
            assertThat(shareAlike(expected, rendering.capture())).isGreaterThanOrEqualTo(0.99);

            int objects = backend.latest().device().liveObjects();
            churn(engine);
            rendering.capture();
            assertThat(backend.latest().device().liveObjects()).isEqualTo(objects);
        }
        backend.assertClean();
    }

    private Engine start(String id, int samples) {
        try {
            return Engine.builder()
                    .workers(0)
                    .sceneText(SCENE, Path.of("busy.json"))
                    .provider(RenderBackend.class, backend)
                    .setting("render", "backend", Data.of(id))
                    .setting("render", "width", Data.of(160))
                    .setting("render", "height", Data.of(120))
                    .setting("render", "samples", Data.of(samples))
                    .plugin("marks", context -> {
                        DebugDraw draw = context.service(DebugDraw.class);
                        context.ticks().register(TickSpec.in(POST_PHYSICS), tick -> {
                            draw.box(new Matrix4f().scale(3), 0xFFFF00);
                            draw.text(4, 4, "Detent", 0xFFFFFF);
                        });
                    })
                    .build();
        } catch (InputException e) {
            assumeTrue(!e.getMessage().contains("is unavailable"), e.getMessage());
            throw e;
        }
    }

    /** A crowd comes, moves and goes, and no frame waits for the one before. */
    private static void churn(Engine engine) {
        Actor crowd = engine.world().spawn(engine.world().template("crowd"));
        Actor mirrored = engine.world().findActor("mirrored").orElseThrow();
        for (int frame = 0; frame < 4; frame++) {
            mirrored.rotate(new Quaternionf().rotationY(0.2f));
            crowd.setPosition(new Vector3f(frame, 0, 0));
            if (frame == 2) {
                crowd.destroy();
            }
            engine.runFrames(1, 60);
            engine.service(Rendering.class).draw();
        }
    }

    private static double shareAlike(Picture one, Picture other) {
        int width = one.width();
        return IntStream.range(0, width * one.height())
                .map(pixel -> areAlike(one.argb(pixel % width, pixel / width), other.argb(pixel % width, pixel / width))
                        ? 1
                        : 0)
                .average()
                .orElseThrow();
    }

    private static boolean areAlike(int one, int other) {
        return IntStream.of(0, 8, 16).allMatch(shift -> Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)) <= 8);
    }
}
