package dev.detent.engine;

import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.plugin.InputException;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickPlacement;
import dev.detent.world.Actor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneLoadingTest {
    private static Engine load(String members) {
        String json = ("{'format': 1,\n" + members + "}").replace('\'', '"');
        return Engine.builder().sceneText(json, Path.of("s.json")).workers(0).build();
    }

    private static Vector3f position(Engine engine, String actor) {
        return engine.world().findActor(actor).orElseThrow().position(new Vector3f());
    }

    private static String hashOf(String actor) {
        try (Engine engine = load("'actors': [{'name': 'a', " + actor + "}]")) {
            return engine.stateHash();
        }
    }

    @Test
    void aRepeatCountsXFastestAndCopiesTheChildrenOfItsTemplate() {
        try (Engine engine = load("""
                'templates': {'t': {'position': [9, 9, 9], 'children': [{'name': 'top', 'position': [0, 1, 0]}]}},
                'actors': [{'name': 'a', 'template': 't', 'position': [1, 0, 0],
                            'repeat': {'count': [2, 1, 2], 'step': [2, 0, 3]}}]""")) {
            assertThat(position(engine, "a.1")).isEqualTo(new Vector3f(3, 0, 0));
            assertThat(position(engine, "a.2/top")).isEqualTo(new Vector3f(1, 1, 3));
            assertThat(engine.world().actors()).hasSize(8);
        }
    }

    @Test
    void rotationIsAboutZThenXThenY() {
        try (Engine engine = load("""
                'actors': [{'name': 'b', 'parent': 'a', 'position': [1, 2, 3]},
                           {'name': 'a', 'rotation': [30, 50, 70]}]""")) {
            Vector3f expected = new Vector3f(1, 2, 3)
                    .rotateZ((float) Math.toRadians(70))
                    .rotateX((float) Math.toRadians(30))
                    .rotateY((float) Math.toRadians(50));
            assertThat(position(engine, "b").distance(expected)).isLessThan(1e-5f);
        }
    }

    @Test
    void hiddenAndUnloadedLevelsDoNotTick() {
        try (Engine engine = load("""
                'timeDilation': 0.5,
                'templates': {'t': {'components': [{'type': 'probe', 'tick': {'frames': 2}}]}},
                'levels': {'hid': {'visible': false, 'actors': [{'name': 'a', 'template': 't'}]},
                           'off': {'loaded': false, 'actors': [{'name': 'b', 'template': 't'}]},
                           'ui': {'collection': 'ui', 'actors': [{'name': 'c', 'template': 't'}]}}""")) {
            engine.runFrames(10, 10);

            assertThat(engine.world().actors()).extracting(Actor::name).containsExactly("a", "c");
            assertThat(engine.tickCount()).isEqualTo(5);
            assertThat(engine.service(TickControl.class).nowNanos(TickClock.GAME))
                    .isEqualTo(500_000_000);
        }
    }

    @Test
    void aRelativePrerequisiteDemotesItsDependent() {
        try (Engine engine = load("""
                'actors': [{'name': 'a', 'components': [
                  {'type': 'probe', 'tick': {'after': './late', 'highPriority': true}},
                  {'type': 'probe', 'name': 'late', 'tick': {'group': 'POST_PHYSICS'}}]}]""")) {
            TickPlacement placement = engine.world()
                    .components(ValueComponent.class)
                    .get(0)
                    .context()
                    .tickHandle()
                    .placement();
            assertThat(placement.startGroup()).isEqualTo(POST_PHYSICS);
            assertThat(placement.isHighPriority()).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'actor': []                                       | 2:1: unknown key "actor"
            'plugins': {'nobody': {}}                         | 2:13: unknown plugin "nobody"
            'templates': {'t': {'template': 't'}}             | 2:33: template cycle: t -> t
            'actors': [{'name': 'a', 'scale': [1, 0, 1]}]     | 2:35: no part of "scale"
            'actors': [{'name': 'a', 'repeat': {'count': [1000, 1000, 2]}}] | 2:46: this repeat makes more
            'levels': {'main': {}}                            | 2:12: a level needs a name
            """)
    void aFaultIsNamedWithItsPlace(String members, String message) {
        assertThatThrownBy(() -> load(members))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("s.json:" + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'anyThread': true            | needs the game thread
            'endingIn': 'POST_PHYSICS'   | needs "anyThread"
            'interval': 1, 'rate': 2     | keep one
            'spread': true               | to spread over
            'group': 'NEWLY_SPAWNED'     | nothing can ask for
            'group': 'TG_Physics_Later'  | "LAST_DEMOTABLE", "POST_PHYSICS"
            """)
    void aTickThatCannotBeHonouredIsRefused(String tick, String message) {
        assertThatThrownBy(() -> hashOf("'components': [{'type': 'probe', 'tick': {" + tick + "}}]"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void templatesThatDoubleEachOtherAreRefusedBeforeTheyExpand() {
        StringBuilder templates = new StringBuilder("'templates': {'t0': {}");
        for (int i = 1; i < 60; i++) {
            String child = "'template': 't" + (i - 1) + "'}";
            templates.append(
                    ", 't" + i + "': {'children': [{'name': 'a', " + child + ", {'name': 'b', " + child + "]}");
        }
        assertThatThrownBy(() -> load(templates + "}")).hasMessageContaining("limit of 1000000 actors");
    }

    @Test
    void theHashSeesOneBitButNotTheOrderOfSavedKeys() {
        String saving = "'components': [{'type': 'probe', 'value': %s}]";
        assertThat(hashOf("'position': [1, 0, 0]")).isNotEqualTo(hashOf("'position': [1.0000001, 0, 0]"));
        assertThat(hashOf(saving.formatted("{'x': 1, 'y': 2}")))
                .isEqualTo(hashOf(saving.formatted("{'y': 2, 'x': 1}")))
                .isNotEqualTo(hashOf(saving.formatted("{'x': 2, 'y': 1}")));
    }

    @Test
    void theStateFileHasPosesAndSavedState() throws IOException {
        try (Engine engine = load("""
                'actors': [{'name': 'é', 'position': [0.1, 0, 0], 'components': [{'type': 'probe', 'value': 7}]}]""")) {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            engine.state().writeJson(file);

            assertThat(file.toString(StandardCharsets.UTF_8))
                    .isEqualToIgnoringWhitespace("""
                    {"format": 1, "frame": 0, "hash": "%s", "actors": {
                      "é": {"position": [0.1, 0, 0], "rotation": [0, 0, 0, 1], "components": {"probe": 7}}}}
                    """.formatted(engine.stateHash()));
        }
    }
}
