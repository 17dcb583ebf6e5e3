package dev.detent.plugin.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.engine.Engine;
import dev.detent.plugin.InputException;
import dev.detent.world.Actor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class GameplayTest {
    private static Engine load(String members) {
        String json = ("{'format': 1, " + members + "}").replace('\'', '"');
        return Engine.builder().sceneText(json, Path.of("s.json")).workers(0).build();
    }

    @Test
    void aSpinTurnsAboutYByItsActorsOwnTime() {
        try (Engine engine = load("""
                'actors': [{'name': 'a', 'timeDilation': 0.5,
                            'components': [{'type': 'spin', 'degreesPerSecond': 180}]}]""")) {
            engine.runFrames(60, 60);

            Quaternionf rotation = engine.world().actors().get(0).rotation(new Quaternionf());
            assertThat(rotation.transform(new Vector3f(0, 0, 1)).distance(1, 0, 0))
                    .isLessThan(1e-4f);
        }
    }

    @Test
    void aShuttleRestsBeforeEachEasedTripAndOneThatGoesOnceStays() {
        try (Engine engine = load("""
                'actors': [
                  {'name': 'a', 'position': [1, 0, 0], 'components': [
                    {'type': 'shuttle', 'by': [32, 0, 0], 'seconds': 4, 'rest': 1}]},
                  {'name': 'b', 'components': [{'type': 'shuttle', 'by': [0, 3, 0], 'once': true}]}]""")) {
            List<Actor> actors = engine.world().actors();
            List<Float> places = new ArrayList<>();
            for (int second = 0; second < 12; second++) {
                engine.runFrames(4, 4);
                places.add(actors.get(0).position(new Vector3f()).x - 1);
            }

            assertThat(places).containsExactly(0f, 5f, 16f, 27f, 32f, 32f, 27f, 16f, 5f, 0f, 0f, 5f);
            assertThat(actors.get(1).position(new Vector3f()).y).isEqualTo(3);
        }
    }

    @Test
    void aSpawnerStopsAtItsCountAndLifetimesEndWhatItSpawned() {
        try (Engine engine = load("""
                'templates': {'shot': {'position': [0, 1, 0], 'components': [{'type': 'lifetime', 'seconds': 3}]}},
                'actors': [{'name': 'gun', 'position': [5, 0, 0],
                            'components': [{'type': 'spawner', 'template': 'shot', 'count': 2}]}]""")) {
            engine.runFrames(25, 10);
            assertThat(engine.world().actors())
                    .extracting(Actor::name)
                    .containsExactly("gun", "gun/spawner.0", "gun/spawner.1");
            assertThat(engine.world().actors().get(2).position(new Vector3f())).isEqualTo(new Vector3f(5, 1, 0));

            engine.runFrames(5, 10);
            assertThat(engine.world().actors()).extracting(Actor::name).containsExactly("gun", "gun/spawner.1");
        }
    }

    @Test
    void aLaunchWithNoBodyToLaunchIsRefusedWhenTheSceneLoads() {
        assertThatThrownBy(() -> load("""
                'templates': {'shot': {}},
                'actors': [{'name': 'gun', 'components': [{'type': 'spawner', 'template': 'shot',
                  'velocity': [0, 0, 1]}]}]"""))
                .isInstanceOf(InputException.class)
                .hasMessage("s.json:3:15: template \"shot\" has no dynamic body to launch");
    }
}
