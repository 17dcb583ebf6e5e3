package dev.detent.plugin.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.engine.Engine;
import dev.detent.physics.Physics;
import dev.detent.world.GamepadAxis;
import dev.detent.world.InputFeed;
import dev.detent.world.Key;
import java.nio.file.Path;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerAndPickupTest {
    /** The height of the default capsule's centre over flat ground. */
    private static final float STANDING = 0.91f;

    /** A floor with a player on it, and some more actors, each with a comma before it. */
    private static Engine start(String others) {
        String scene = """
                {'format': 1, 'actors': [
                  {'name': 'floor', 'position': [0, -1, 0],
                   'components': [{'type': 'body', 'motion': 'static', 'box': [200, 2, 200]}]},
                  {'name': 'hero', 'position': [0, 1, 0], 'components': [{'type': 'character'}, {'type': 'player'}]}
                """ + others + "]}";
        return Engine.builder()
                .sceneText(scene.replace('\'', '"'), Path.of("s.json"))
                .workers(0)
                .build();
    }

    private static Vector3f hero(Engine engine) {
        return engine.world().findActor("hero").orElseThrow().position(new Vector3f());
    }

    @Test
    void aPlayerJumpsAtATapAndWalksWhileAKeyIsDown() {
        try (Engine engine = start("")) {
            InputFeed input = engine.service(InputFeed.class);
            engine.runFrames(20, 60);
            input.press(Key.SPACE);
            input.release(Key.SPACE);
            engine.runFrames(30, 60);
            assertThat(hero(engine).y - STANDING).isCloseTo(25 / (2 * 9.81f), within(0.06f));

            input.press(Key.D);
            engine.runFrames(60, 60);
            input.release(Key.D);
            engine.runFrames(40, 60);
            assertThat(hero(engine).distance(4, STANDING, 0)).isLessThan(0.02f);
        }
    }

    @Test
    void eachPlayerFollowsItsOwnSlot() {
        try (Engine engine = start(", {'name': 'friend', 'position': [0, 1, 5], 'components': ["
                + "{'type': 'character'}, {'type': 'player', 'slot': 1}]}")) {
            engine.service(InputFeed.class).press(Key.A);
            engine.service(InputFeed.class).moveAxis(1, GamepadAxis.LEFT_X, 1);
            engine.runFrames(60, 60);

            assertThat(hero(engine).x).isCloseTo(-4, within(0.1f));
            assertThat(engine.world().actor("friend").position(new Vector3f()).x)
                    .isCloseTo(4, within(0.1f));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPickupIsCollectedWhetherItIsATriggerOrSolid(boolean trigger) {
        try (Engine engine = start(", {'name': 'loot', 'position': [2, 1, 0], 'components': ["
                + "{'type': 'body', 'sphere': 0.3, 'trigger': " + trigger + "}, {'type': 'pickup'}]}")) {
            // The floor would collect a solid pickup that fell on it.
            engine.service(Physics.class).setGravity(new Vector3f());
            engine.runFrames(10, 60);
            assertThat(engine.world().findActor("loot")).isPresent();

            engine.service(InputFeed.class).press(Key.D);
            engine.runFrames(30, 60);
            assertThat(engine.world().findActor("loot")).isEmpty();
        }
    }
}
