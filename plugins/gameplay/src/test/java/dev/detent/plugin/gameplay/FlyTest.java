package dev.detent.plugin.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.engine.Engine;
import dev.detent.tick.TickControl;
import dev.detent.world.Actor;
import dev.detent.world.GamepadAxis;
import dev.detent.world.InputFeed;
import dev.detent.world.Key;
import dev.detent.world.MouseButton;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlyTest {
    /** The camera starts facing -X. */
    private final Engine engine =
            Engine.builder().workers(0).sceneText("""
            { "format": 1, "actors": [ { "name": "eye", "rotation": [0, 90, 0],
              "components": [ { "type": "fly", "speed": 2, "degreesPerPixel": 1 } ] } ] }
            """, Path.of("fly.json")).build();

    private final InputFeed feed = engine.service(InputFeed.class);
    private final Actor eye = engine.world().findActor("eye").orElseThrow();

    @AfterEach
    void close() {
        engine.close();
    }

    @ParameterizedTest
    @CsvSource({
        "W, -2, 0, 0",
        "S, 2, 0, 0",
        "A, 0, 0, 2",
        "D, 0, 0, -2",
        "E, 0, 2, 0",
        "Q, 0, -2, 0",
        "W LEFT_SHIFT, -8, 0, 0",
        "W D, -1.4142, 0, -1.4142"
    })
    void keysMoveItAtItsSpeedAlongItsOwnAxes(String keys, float x, float y, float z) {
        Stream.of(keys.split(" ")).map(Key::valueOf).forEach(feed::press);
        engine.runFrames(60, 60);

        assertNear(eye.position(new Vector3f()), x, y, z);
    }

    @Test
    void itFliesWhileTheGameIsPaused() {
        engine.service(TickControl.class).setPaused(true);
        feed.press(Key.W);
        engine.runFrames(30, 60);

        assertNear(eye.position(new Vector3f()), -1, 0, 0);
    }

    @Test
    void theMouseTurnsItOnlyWhileTheRightButtonIsHeld() {
        feed.moveMouse(90, 0);
        engine.runFrames(1, 60);
        assertNear(forward(), -1, 0, 0);

        feed.press(MouseButton.RIGHT);
        feed.moveMouse(90, -30);
        engine.runFrames(2, 60);
        assertNear(forward(), 0, 0.5f, -0.866f);
    }

    @Test
    void itNeverTurnsUpsideDown() {
        feed.press(Key.UP);
        engine.runFrames(120, 60);

        assertNear(forward(), -0.0175f, 0.9998f, 0);
    }

    @Test
    void aStickMovesItButADriftingStickDoesNot() {
        String untouched = engine.stateHash();
        feed.moveAxis(0, GamepadAxis.LEFT_Y, 0.1f);
        feed.moveAxis(0, GamepadAxis.RIGHT_X, -0.1f);
        engine.runFrames(60, 60);
        assertThat(engine.stateHash()).isEqualTo(untouched);

        feed.moveAxis(0, GamepadAxis.LEFT_Y, 1);
        engine.runFrames(60, 60);
        assertNear(eye.position(new Vector3f()), -2, 0, 0);
    }

    private Vector3f forward() {
        return new Vector3f(0, 0, -1).rotate(eye.rotation(new Quaternionf()));
    }

    private static void assertNear(Vector3f actual, float x, float y, float z) {
        assertThat(new float[] {actual.x, actual.y, actual.z}).containsExactly(new float[] {x, y, z}, within(1e-3f));
    }
}
