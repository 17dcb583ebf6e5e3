package dev.detent.plugin.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Plugin;
import dev.detent.render.Picture;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderSettings;
import dev.detent.render.Renderer;
import dev.detent.render.Rendering;
import dev.detent.render.Snapshot;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.World;
import java.nio.file.Path;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The following camera, and where bodies are drawn, as a renderer sees them. */
class FollowTest {
    private static final String BALL = "{'name': 'ball', 'components': [{'type': 'mesh', 'sphere': 0.5}]}";
    private static final String BODY =
            "'components': [{'type': 'mesh', 'sphere': 0.5}, {'type': 'body', 'sphere': 0.5, 'velocity': [12, 0, 0]}]";

    /** A ball on a floor. Behind it are its own trailer, a loose crate, and a wall whose face is at z = 4.5. */
    private static final String WALLED_BALL = """
            {'name': 'ball', 'components': [{'type': 'mesh', 'sphere': 0.5}], 'children': [{'name': 'trailer',
              'position': [0, 0, 1], 'components': [{'type': 'body', 'motion': 'kinematic', 'sphere': 0.2}]}]},
            {'name': 'floor', 'position': [0, -1, 0],
              'components': [{'type': 'body', 'motion': 'static', 'box': [40, 1, 40]}]},
            {'name': 'crate', 'position': [0, 0, 2.5], 'components': [{'type': 'body', 'sphere': 0.5}]},
            {'name': 'wall', 'position': [0, 0, 5],
              'components': [{'type': 'body', 'motion': 'static', 'box': [9, 9, 1]}]},
            """;

    private final Watcher watcher = new Watcher();

    @Test
    void aBodyStandsStillOnScreenAt144FramesASecondWithPhysicsAt60() {
        try (Engine engine = withPhysics("{'name': 'ball', " + BODY + "}, " + eye("'target': 'ball'"))) {
            engine.runFrames(5, 144);
            for (int frame = 0; frame < 50; frame++) {
                float before = look(engine).inWorld.x;
                engine.runFrames(1, 144);

                assertThat(look(engine).inWorld.x - before).isCloseTo(12f / 144, within(1e-4f));
                assertThat(Math.hypot(watcher.onScreen.x, watcher.onScreen.y)).isLessThan(1e-5);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 11, 12})
    void aBodyThatIsTeleportedIsNeverDrawnBetweenTheTwoPlaces(int frames) {
        try (Engine engine = withPhysics("{'name': 'ball', " + BODY + "}")) {
            engine.runFrames(frames, 144);
            actor(engine, "ball").setPosition(new Vector3f(100, 0, 0));

            assertStaysJustPast(100, engine);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 11, 12})
    void aBodyThatHasJustSpawnedIsNeverDrawnOnItsWayFromElsewhere(int frames) {
        try (Engine engine = withPhysics("{'name': 'old', 'components': [{'type': 'body', 'sphere': 1}]}")) {
            engine.runFrames(frames, 144);
            actor(engine, "old").destroy();
            engine.runFrames(1, 144);
            engine.world().spawn(engine.world().template("shot").at(new Vector3f(100, 0, 0)));

            assertStaysJustPast(100, engine);
        }
    }

    @Test
    void itIsInPlaceBeforeTheFirstFrameAndCanTurnWithItsTarget() {
        String turned = BALL.replace("'ball',", "'ball', 'position': [1, 0, 0], 'rotation': [30, 90, 0],");
        try (Engine engine =
                start(turned + "," + eye("'target': 'ball', 'offset': [0, 1, 5], 'turnWithTarget': true"))) {
            assertThat(look(engine).eye.distance(6, 1, 0)).isLessThan(1e-5f);
            assertThat(Math.hypot(watcher.onScreen.x, watcher.onScreen.y)).isLessThan(1e-5);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 144})
    void lagIsTheSameAtAnyRateAndIsOnlyDrawn(int hertz) {
        try (Engine engine = start(BALL + "," + eye("'target': 'ball', 'lag': 0.5"))) {
            actor(engine, "ball").setPosition(new Vector3f(10, 0, 0));
            engine.runFrames(hertz / 2, hertz);

            assertThat(look(engine).eye.x).isCloseTo((float) (10 - 10 / Math.E), within(1e-3f));
            assertThat(actor(engine, "eye").position(new Vector3f())).isEqualTo(new Vector3f(10, 2, 6));
        }
    }

    @Test
    void itWaitsWhileItsTargetIsGone() {
        try (Engine engine = start(BALL + "," + eye("'target': 'ball'"))) {
            actor(engine, "ball").destroy();
            engine.runFrames(2, 60);
            assertThat(look(engine).eye).isEqualTo(new Vector3f(0, 2, 6));

            engine.world().spawn(ActorSpec.of("ball").at(new Vector3f(5, 0, 0)));
            engine.runFrames(1, 60);
            assertThat(look(engine).eye).isEqualTo(new Vector3f(5, 2, 6));
        }
    }

    @Test
    void aChildCanFollowItsParentWithoutRollingWithIt() {
        try (Engine engine =
                start("{'name': 'ball', 'rotation': [0, 0, 70], 'children': [" + eye("'target': '..'") + "]}")) {
            assertThat(look(engine).eye.distance(0, 2, 6)).isLessThan(1e-5f);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'target': 'bell'                          | did you mean "ball"?
            'target': 'eye'                           | cannot follow "eye", which moves with it
            'target': '..'                            | actor "eye" has no parent
            'target': 'ball', 'lag': -1               | "lag" must be from 0 to 60
            'target': 'ball', 'offset': [0, 0, 1e30]  | "offset"
            'lag': 1                                  | "target"
            """)
    void wrongValuesAreLocatedErrors(String keys, String cause) {
        assertThatThrownBy(() -> start(BALL + "," + eye(keys)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("s.json:1:", cause);
    }

    private void assertStaysJustPast(float x, Engine engine) {
        for (int frame = 0; frame < 6; frame++) {
            assertThat(look(engine).inWorld.x).isBetween(x, x + 1);
            engine.runFrames(1, 144);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void clearanceKeepsItBeforeAWallAndItEasesBackOnceTheWallIsGone(boolean cosmetic) {
        String eye = eye("'target': 'ball', 'offset': [0, 0, 8], 'clearance': 0.75")
                .replace("'eye',", "'eye', 'cosmetic': " + cosmetic + ",");
        try (Engine engine = start(WALLED_BALL + eye)) {
            engine.runFrames(3, 60);
            assertThat(look(engine).eye.z).isCloseTo(4.5f - 0.75f, within(0.02f));

            actor(engine, "wall").destroy();
            for (int frame = 0; frame < 200; frame++) {
                float before = look(engine).eye.z;
                engine.runFrames(1, 60);
                assertThat(look(engine).eye.z - before).isBetween(0f, 0.3f);
            }
            assertThat(look(engine).eye.z).isCloseTo(8, within(1e-3f));
        }
    }

    @Test
    void aWallThatIsNearerToTheTargetThanTheClearanceStillStopsIt() {
        try (Engine engine = start(WALLED_BALL + eye("'target': 'ball', 'offset': [0, 0, 8], 'clearance': 0.75"))) {
            actor(engine, "ball").setPosition(new Vector3f(0, 0, 3.9f));
            engine.runFrames(3, 60);

            assertThat(look(engine).eye.z).isBetween(3.9f, 4f);
            assertThat(actor(engine, "eye").position(new Vector3f()).z).isCloseTo(11.9f, within(1e-4f));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itStaysBeforeTheWallOnceItsTargetIsDestroyed(boolean cosmetic) {
        String eye = eye("'target': 'ball', 'offset': [0, 0, 8], 'clearance': 0.75")
                .replace("'eye',", "'eye', 'cosmetic': " + cosmetic + ",");
        try (Engine engine = start(WALLED_BALL + eye)) {
            engine.runFrames(3, 60);
            actor(engine, "ball").destroy();
            engine.runFrames(3, 60);

            assertThat(look(engine).eye.z).isCloseTo(4.5f - 0.75f, within(0.02f));
        }
    }

    @Test
    void clearanceKeepsTheRotationOfAShake() {
        Plugin shake = context -> context.ticks()
                .register(
                        TickSpec.in(TickGroup.POST_UPDATE_WORK).afterSet("camera"),
                        tick -> context.service(World.class)
                                .actor("eye")
                                .setDrawnPose(new Vector3f(0, 0, 8), new Quaternionf().rotationZ(0.1f)));
        String actors = WALLED_BALL + eye("'target': 'ball', 'offset': [0, 0, 8], 'clearance': 0.75");
        try (Engine engine = scene("", actors).plugin("shake", shake).build()) {
            engine.runFrames(3, 60);

            Matrix4f drawn = actor(engine, "eye").drawnMatrix(new Matrix4f());
            assertThat(drawn.m32()).isCloseTo(4.5f - 0.75f, within(0.02f));
            assertThat(drawn.getEulerAnglesXYZ(new Vector3f()).z).isCloseTo(0.1f, within(1e-5f));
        }
    }

    @Test
    void byDefaultItIgnoresScenery() {
        try (Engine engine = start(WALLED_BALL + eye("'target': 'ball', 'offset': [0, 0, 8]"))) {
            engine.runFrames(3, 60);

            assertThat(look(engine).eye.z).isEqualTo(8);
        }
    }

    private static String eye(String keys) {
        return "{'name': 'eye', 'components': [{'type': 'camera'}, {'type': 'follow', " + keys + "}]}";
    }

    private Engine withPhysics(String actors) {
        return start("'templates': {'shot': {" + BODY + "}}, ", actors);
    }

    private Engine start(String actors) {
        return start("", actors);
    }

    private Engine start(String members, String actors) {
        return scene(members, actors).build();
    }

    private Engine.Builder scene(String members, String actors) {
        String json = "{'format': 1, " + members + "'actors': [" + actors + "]}";
        return Engine.builder()
                .sceneText(json.replace('\'', '"'), Path.of("s.json"))
                .provider(RenderBackend.class, watcher)
                .setting("render", "backend", Data.of(watcher.id()))
                .workers(0);
    }

    private static Actor actor(Engine engine, String name) {
        return engine.world().findActor(name).orElseThrow();
    }

    private Watcher look(Engine engine) {
        engine.service(Rendering.class).draw();
        return watcher;
    }

    /** Notes where the camera and the one mesh are. */
    private static final class Watcher implements RenderBackend, Renderer {
        final Vector3f eye = new Vector3f();
        final Vector3f inWorld = new Vector3f();
        final Vector3f onScreen = new Vector3f();

        @Override
        public String id() {
            return "watcher";
        }

        @Override
        public Renderer open(RenderSettings settings) {
            return this;
        }

        @Override
        public void draw(Snapshot snapshot) {
            eye.set(snapshot.eye());
            inWorld.set(Float.NaN);
            snapshot.draws()
                    .forEach(draw -> draw.batch().transform(0, new Matrix4f()).getTranslation(inWorld));
            snapshot.viewProjection().transformProject(inWorld, onScreen);
        }

        @Override
        public Picture read() {
            throw new UnsupportedOperationException();
        }
    }
}
