package dev.detent.physics.backends;

import static dev.detent.physics.backends.BackendFixture.FLOOR;
import static dev.detent.physics.backends.BackendFixture.body;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.example.fixtures.ContactLog;
import dev.detent.engine.Engine;
import dev.detent.engine.SavedGame;
import dev.detent.physics.Body;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Joint;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Physics;
import dev.detent.physics.Shape;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.SaveMigrations;
import dev.detent.world.Saves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A save opens on every backend, and in a later build of its game. A load that fails changes nothing. */
@OnEachBackend
class LoadFromPosesTest {
    private static final String BOX = body("box", "0, 0.5, 0", "'box': [1, 1, 1]");
    private static final String ZONE = body("zone", "0, 1, 0", "'box': [3, 1, 3], 'trigger': true");
    private static final String WHEEL = body("wheel", "9, 5, 0", "'sphere': 1", "{'type': 'joint', 'kind': 'hinge'}");
    private static final String BALL = body("ball", "-9, 500, 0", "'sphere': 1, 'angularVelocity': [90, 0, 0]");
    private static final String GHOST = body("ghost", "20, 3, 0", "'sphere': 1, 'gravityScale': 0");

    @Parameter
    String backend;

    @ParameterizedTest
    @ValueSource(strings = {"physx", "jolt", "ode"})
    void bodiesMotorsAndTouchesGoOnWithNoEventRepeatedOrMissing(String madeWith) {
        SavedGame saved;
        Vector3f position;
        try (Game game = new Game(madeWith, FLOOR, BOX, ZONE, WHEEL, BALL, GHOST)) {
            game.body("box").addContactListener(game.log);
            game.fixture.run(120);
            game.fixture.actor("wheel").component(Joint.class).setMotor(3, 1000);
            game.body("ghost").setIgnored(game.body("floor"), true);
            game.fixture.run(1);
            assertThat(game.body("box").isSleeping()).isTrue();
            position = game.fixture.at("ball");
            saved = game.fixture.engine.save();
        }
        try (Game game = new Game(backend, FLOOR, BOX, ZONE, WHEEL, BALL, GHOST)) {
            game.fixture.engine.load(saved);
            assertThat(game.fixture.at("ball")).isEqualTo(position);
            game.body("wheel").setAngularVelocity(new Vector3f());
            game.body("ghost").setVelocity(new Vector3f(0, -10, 0));
            game.fixture.run(59);

            assertThat(game.fixture.velocity("ball").y).isCloseTo(-3 * 9.81f, within(0.01f));
            assertThat(game.body("ball").angularVelocity(new Vector3f()).x).isCloseTo(1.571f, within(0.01f));
            assertThat(game.body("wheel").angularVelocity(new Vector3f()).y).isCloseTo(3, within(0.05f));
            assertThat(game.fixture.at("wheel").y).isCloseTo(5, within(0.01f));
            assertThat(game.fixture.at("ghost").y).isLessThan(-5);
            assertThat(game.log.events).containsExactlyInAnyOrder("+floor", "+zone");
            game.body("box").setVelocity(new Vector3f(0, 10, 0));
            game.fixture.run(30);
            assertThat(game.log.events).hasSize(4).endsWith("-floor", "-zone");
            assertThat(game.warnings)
                    .hasSize(madeWith.equals(backend) ? 0 : 1)
                    .allMatch(warning -> warning.contains('"' + madeWith + '"') && warning.contains("not exactly"));
        }
    }

    @Test
    void aTouchThatEndsInTheFirstStepIsReported() {
        SavedGame saved;
        try (Game game = new Game("physx", FLOOR, BOX)) {
            game.body("box").addContactListener(game.log);
            game.fixture.run(10);
            game.body("box").teleport(new Vector3f(0, 9, 0), new Quaternionf());
            saved = game.fixture.engine.save();
        }
        try (Game game = new Game(backend, FLOOR, BOX)) {
            game.fixture.engine.load(saved);
            game.fixture.run(1);

            assertThat(game.log.events).containsExactly("+floor", "-floor");
        }
    }

    @Test
    void randomPlayGoesOnWhileItChangesBackendsInEveryFewFrames() {
        List<String> warnings = new ArrayList<>();
        String second = backend.equals("ode") ? "physx" : "ode";
        try (RandomPlay one = new RandomPlay(Engine.builder().onWarning(warnings::add), backend, 1);
                RandomPlay other = new RandomPlay(Engine.builder().onWarning(warnings::add), second, 1)) {
            for (int turn = 0; turn < 24; turn++) {
                RandomPlay from = turn % 2 == 0 ? one : other;
                RandomPlay to = turn % 2 == 0 ? other : one;
                from.goAstray(5);
                to.engine.load(from.engine.save());
                assertThat(to.engine.digest()).isEqualTo(from.engine.digest());
            }
            assertThat(one.game.counts).containsKeys("death", "break", "contact", "end");
            assertThat(warnings).hasSize(2).allMatch(warning -> warning.contains("poses and velocities"));
        }
    }

    @Test
    void aLaterBuildsSceneGivesTheBodiesTheirSpecs() {
        SavedGame saved;
        try (Game game = new Game(backend, FLOOR, BOX, WHEEL)) {
            game.fixture.run(120);
            game.body("wheel").applyForce(new Vector3f(1, 0, 0));
            saved = game.fixture.engine.save();
        }
        String smaller = BOX.replace("[1, 1, 1]", "[1, 0.5, 1], 'mass': 7");
        try (Game game = new Game(backend, FLOOR, smaller, WHEEL)) {
            game.fixture.engine.load(saved);
            game.fixture.run(60);

            assertThat(game.body("box").spec().mass()).isEqualTo(7);
            assertThat(game.fixture.at("box").y).isCloseTo(0.25f, within(0.02f));
        }
    }

    @Test
    void bodiesCharactersAndJointsThatTheSceneHasLostLeaveTheSimulation() {
        String walker = "{'name': 'walker', 'position': [5, 1, 5], 'components': [{'type': 'character'}]}";
        SavedGame saved;
        try (Game game = new Game(backend, FLOOR, BOX, ZONE, WHEEL, walker)) {
            game.body("box").addContactListener(game.log);
            game.fixture.run(120);
            saved = game.fixture.engine.save();
        }

        try (Game game = new Game(backend, BOX, body("wheel", "9, 5, 0", "'sphere': 1"))) {
            Stream.of("floor", "zone", "walker").forEach(game.migrations::removedActor);
            game.migrations.removedComponent("wheel", "joint");
            game.fixture.engine.load(saved);
            game.fixture.run(30);
            game.fixture.engine.load(game.fixture.engine.save());
            game.fixture.run(60);

            assertThat(game.fixture.engine.world().actors()).map(Actor::name).containsExactly("box", "wheel");
            assertThat(game.fixture.at("box").y).isLessThan(-5);
            assertThat(game.fixture.at("wheel").y).isLessThan(0);
            assertThat(game.log.events).containsExactlyInAnyOrder("+floor", "+zone", "-floor", "-zone");
        }
    }

    @Test
    void bodiesAndJointsThatTheSceneHasGainedJoinTheSimulation() {
        SavedGame saved;
        try (Game game =
                new Game(backend, "{'name': 'box', 'position': [0, 3, 0]}", body("wheel", "9, 5, 0", "'sphere': 1"))) {
            saved = game.fixture.engine.save();
        }

        try (Game game = new Game(backend, FLOOR, BOX, WHEEL)) {
            game.fixture.engine.load(saved);
            game.fixture.run(120);

            assertThat(game.fixture.at("box").y).isCloseTo(0.5f, within(0.02f));
            assertThat(game.fixture.at("wheel").y).isCloseTo(5, within(0.02f));
        }
    }

    @Test
    void aRewindThatTheBackendCannotMakeSaysSo() {
        try (Game game = new Game(backend, BALL)) {
            Saves saves = game.fixture.engine.service(Saves.class);
            saves.keepHistory(Duration.ofSeconds(1), Duration.ZERO);
            saves.checkpoint("here");
            game.fixture.run(2);
            game.warnings.clear();
            saves.rewind(Duration.ZERO);
            game.fixture.run(1);
            saves.rewindTo("here");
            game.fixture.run(1);

            assertThat(game.warnings)
                    .hasSize(backend.equals("physx") ? 2 : 0)
                    .allMatch(warning -> warning.contains("physx"));
        }
    }

    @Test
    void aJointWaitsWhileALaterBuildsSceneLeavesItNoDynamicBody() {
        SavedGame saved;
        try (Game game = new Game(backend, BALL)) {
            game.body("ball").joinToWorld(JointSpec.of(JointSpec.Kind.BALL));
            game.body("ball").applyForce(new Vector3f(1, 0, 0));
            game.fixture.engine.runFrames(3, 70);
            saved = game.fixture.engine.save();
        }
        try (Game game = new Game(backend, body("ball", "0, 0, 0", "'sphere': 1, 'motion': 'static'"))) {
            game.fixture.engine.load(saved);
            game.fixture.run(2);
            game.body("ball").setMotion(Motion.DYNAMIC);
            game.fixture.run(60);

            assertThat(game.fixture.at("ball").y).isCloseTo(500, within(0.05f));
        }
    }

    @Test
    void aBodyThatHasFallenOutOfRangeIsLoaded() {
        try (Game game = new Game(backend, body("ball", "0, -999990, 0", "'sphere': 1, 'velocity': [0, -10000, 0]"))) {
            game.fixture.run(10);
            float height = game.fixture.at("ball").y;
            game.fixture.engine.load(game.fixture.engine.save());
            game.fixture.run(1);

            assertThat(height).isLessThan(-1e6f);
            assertThat(game.fixture.at("ball").y).isCloseTo(height - 10_000f / 60, within(1f));
        }
    }

    @Test
    void aLoadThatFailsAtItsVeryEndLeavesTheSimulationAsItWas() {
        String leaning = body("leaning", "0.7, 2, 0", "'box': [1, 1, 1]");
        try (Game plain = new Game(backend, FLOOR, BOX, WHEEL, leaning);
                Game game = new Game(backend, FLOOR, BOX, WHEEL, leaning)) {
            game.log.refusesToLoad = true;
            SavedGame saved = game.fixture.engine.save();
            game.log.refusesToLoad = false;
            plain.fixture.run(25);
            game.fixture.run(25);
            Body box = game.body("box");

            assertThatThrownBy(() -> game.fixture.engine.load(saved))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("not now");
            plain.fixture.run(60);
            game.fixture.run(60);

            assertThat(game.body("box")).isSameAs(box);
            assertThat(game.fixture.engine.digest()).isEqualTo(plain.fixture.engine.digest());
        }
    }

    @Test
    void aSaveFromBeforeTheBackendStartedStopsIt() {
        try (Game game = new Game(backend)) {
            SavedGame saved = game.fixture.engine.save();
            String digest = game.fixture.engine.digest();
            game.fixture
                    .engine
                    .world()
                    .spawn(ActorSpec.of("ball").with(game.fixture.physics.body(BodySpec.of(new Shape.Sphere(1)))));
            game.fixture.run(2);

            game.fixture.engine.load(saved);

            assertThat(game.fixture.physics.backend()).isEmpty();
            assertThat(game.fixture.engine.digest()).isEqualTo(digest);
            game.fixture.run(1);
        }
    }

    @Test
    void onlyALoadBeforeTheFirstFrameTakesTheSavesBackend() {
        String other = backend.equals("ode") ? "physx" : "ode";
        SavedGame saved;
        try (Game game = new Game(backend, BOX)) {
            saved = game.fixture.engine.save();
        }
        String scene = "{'format': 1, 'physics': {'backend': '" + other + "'}, 'actors': [" + BOX + "]}";
        for (int frames = 0; frames < 2; frames++) {
            try (Engine engine = Engine.builder()
                    .sceneText(scene.replace('\'', '"'), Path.of("game.json"))
                    .plugin("log", new ContactLog())
                    .plugin("test", context -> {})
                    .onWarning(inexact -> {})
                    .build()) {
                engine.runFrames(frames, 60);
                engine.load(saved);

                assertThat(engine.service(Physics.class)
                                .backend()
                                .orElseThrow()
                                .backend()
                                .id())
                        .isEqualTo(frames == 0 ? backend : other);
            }
        }
    }

    @Test
    void aSaveDoesNotHoldTheScenesMeshes(@TempDir Path folder) throws IOException {
        Random random = new Random(1);
        String rows = Stream.generate(() -> random.ints(100, 0, 9).boxed().toList())
                .limit(100)
                .toList()
                .toString();
        try (Game game = new Game(
                backend, body("land", "0, 0, 0", "'heightField': {'size': [99, 99], 'heights': " + rows + "}"))) {
            game.fixture.run(1);
            game.fixture.engine.save().write(folder.resolve("save"));

            assertThat(Files.size(folder.resolve("save"))).isLessThan(100 * 100);
        }
    }

    private static final class Game implements AutoCloseable {
        final ContactLog log = new ContactLog();
        final List<String> warnings = new ArrayList<>();
        final BackendFixture fixture;
        SaveMigrations migrations;

        Game(String backend, String... actors) {
            fixture = new BackendFixture(
                    Engine.builder()
                            .workers(0)
                            .plugin("log", log)
                            .plugin("migrations", new Migrating(this))
                            .onWarning(warnings::add),
                    backend,
                    "",
                    actors);
        }

        Body body(String name) {
            return fixture.body(name);
        }

        @Override
        public void close() {
            fixture.close();
        }
    }

    private static final class Migrating implements Plugin {
        private final transient Game game;

        Migrating(Game game) {
            this.game = game;
        }

        @Override
        public void install(PluginContext context) {
            game.migrations = context.service(SaveMigrations.class);
        }
    }
}
