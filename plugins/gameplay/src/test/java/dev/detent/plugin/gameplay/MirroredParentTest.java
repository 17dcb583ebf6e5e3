package dev.detent.plugin.gameplay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.engine.Engine;
import dev.detent.physics.Body;
import dev.detent.world.InputFeed;
import dev.detent.world.Key;
import java.nio.file.Path;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** The stock components, on a turned child of a mirrored parent. */
@ParameterizedClass
@ValueSource(strings = {"-1, 1, 1", "1, 1, -1", "1, -1, -1"})
class MirroredParentTest {
    @Parameter
    String scale;

    @Test
    void aFollowingCameraFacesItsTargetAndIsUpright() {
        try (Engine engine = childWith("{'type': 'follow', 'target': 'mark', 'offset': [0, 0, 5]}")) {
            engine.runFrames(1, 60);

            assertThat(axis(engine, 0, 0, -1).distance(0, 0, -1)).isLessThan(1e-4f);
            assertThat(axis(engine, 0, 1, 0).distance(0, 1, 0)).isLessThan(1e-4f);
        }
    }

    @Test
    void aFlyingCameraGoesWhereItLooks() {
        try (Engine engine = childWith("{'type': 'fly', 'speed': 1}")) {
            engine.service(InputFeed.class).press(Key.W);
            engine.runFrames(60, 60);

            assertThat(engine.world().actor("p/c").position(new Vector3f()).distance(axis(engine, 0, 0, -1)))
                    .isLessThan(1e-3f);
        }
    }

    @Test
    void aSpawnerLaunchesAlongItsMirroredAxes() {
        try (Engine engine = childWith("{'type': 'spawner', 'template': 'shot', 'velocity': [1, 2, 3]}")) {
            engine.runFrames(1, 60);
            Body shot = engine.world().actor("p/c/spawner.0").component(Body.class);

            assertThat(shot.velocity(new Vector3f()).distance(axis(engine, 1, 2, 3)))
                    .isLessThan(1e-3f);
            assertThat(shot.actor().position(new Vector3f()).distance(axis(engine, 1, 2, 3)))
                    .isLessThan(0.1f);
        }
    }

    private static Vector3f axis(Engine engine, float x, float y, float z) {
        return engine.world().actor("p/c").drawnMatrix(new Matrix4f()).transformDirection(new Vector3f(x, y, z));
    }

    private Engine childWith(String component) {
        String scene = "{'format': 1, 'physics': {'gravity': [0, 0, 0], 'backend': 'ode'},"
                + " 'templates': {'shot': {'position': [1, 2, 3], 'components': [{'type': 'body', 'sphere': 0.1}]}},"
                + " 'actors': [{'name': 'mark'}, {'name': 'p', 'scale': [" + scale + "], 'children': ["
                + "{'name': 'c', 'rotation': [20, 30, 0], 'components': [" + component + "]}]}]}";
        return Engine.builder()
                .workers(0)
                .sceneText(scene.replace('\'', '"'), Path.of("mirror.json"))
                .build();
    }
}
