package dev.detent.launcher.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.engine.Engine;
import dev.detent.engine.Recording;
import dev.detent.plugin.Data;
import dev.detent.render.Rendering;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.InputFeed;
import dev.detent.world.Key;
import dev.detent.world.MouseButton;
import dev.detent.world.Presentation;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayControlsTest {
    private static final long FRAME = 20_000_000;

    @TempDir
    Path folder;

    private Engine engine;
    private ReplayControls controls;

    /** A server's recording, since a server has no presentation functions of its own. */
    @BeforeEach
    void startAReplay() {
        Path file = folder.resolve("a.rec");
        try (Engine server = builder()
                .rate(50)
                .dedicatedServer(true)
                .randomInput(1)
                .record(file)
                .build()) {
            server.runFrames(100, 50);
        }
        engine = builder().replay(Recording.read(file)).build();
        controls = new ReplayControls(engine, Long.MAX_VALUE, Assertions::fail);
    }

    /** No key may have reached a frame. */
    @AfterEach
    void theRestStillMatches() {
        try (Engine closed = engine) {
            engine.replayToEnd();
        }
    }

    @Test
    void spacePausesAndResumes() {
        tap(Key.SPACE);
        assertThat(engine.advance(3 * FRAME)).isZero();

        tap(Key.SPACE);
        assertThat(engine.advance(3 * FRAME)).isEqualTo(3);
    }

    @Test
    void thePeriodAndTheCommaPauseAndStepOneFrameAtATime() {
        engine.advance(3 * FRAME);
        String third = engine.digest();

        assertThat(Stream.of(Key.PERIOD, Key.PERIOD, Key.PERIOD, Key.COMMA, Key.COMMA)
                        .map(this::frameAfter))
                .containsExactly(3L, 4L, 5L, 4L, 3L);
        assertThat(engine.digest()).isEqualTo(third);
    }

    @Test
    void jumpsStayWithinTheRecordingAndLeaveTheWindowOpen() {
        assertThat(Stream.of(Key.END, Key.HOME, Key.RIGHT, Key.LEFT, Key.COMMA).map(this::frameAfter))
                .containsExactly(99L, 0L, 99L, 0L, 0L);

        engine.service(InputFeed.class).type("4x2");
        assertThat(frameAfter(Key.ENTER)).isEqualTo(42);
    }

    @Test
    void theSpeedDoublesAndHalvesWithinItsLimits() {
        for (int i = 0; i < 6; i++) {
            tap(Key.EQUAL);
        }
        assertThat(engine.advance(FRAME)).isEqualTo(16);

        for (int i = 0; i < 12; i++) {
            tap(Key.MINUS);
        }
        assertThat(IntStream.range(0, 32).map(i -> engine.advance(FRAME)).sum()).isEqualTo(2);
    }

    @Test
    void theFreeCameraStartsAtTheGamesMovesWhilePausedAndGivesTheViewBack() {
        Matrix4f games = view();
        tap(Key.SPACE);
        tap(Key.C);
        assertThat(view().equals(games, 1e-5f)).isTrue();

        engine.service(InputFeed.class).press(Key.W);
        engine.advance(5 * FRAME);
        assertThat(view().equals(new Matrix4f(games).translate(0, 0, -0.8f), 1e-4f))
                .isTrue();

        engine.service(InputFeed.class).press(MouseButton.RIGHT);
        engine.service(InputFeed.class).moveMouse(100, 0);
        engine.advance(0);
        assertThat(view().setTranslation(0, 0, 0)
                        .equals(new Matrix4f(games).rotateLocalY(-0.3f).setTranslation(0, 0, 0), 1e-4f))
                .isTrue();

        tap(Key.C);
        assertThat(view()).isEqualTo(games);
    }

    private Engine.Builder builder() {
        return Engine.builder()
                .workers(0)
                .setting("render", "backend", Data.of("plain"))
                .setting("render", "width", Data.of(4))
                .sceneText("""
                { "format": 1, "actors": [ { "name": "eye", "position": [3, 4, 5],
                  "components": [ { "type": "camera", "lookAt": [0, 0, 0] } ] } ] }""", folder.resolve("scene.json"));
    }

    private void tap(Key key) {
        engine.service(InputFeed.class).press(key);
        engine.service(InputFeed.class).release(key);
        engine.advance(0);
    }

    private long frameAfter(Key key) {
        tap(key);
        for (int picture = 0; picture < 3; picture++) {
            controls.advance(FRAME);
        }
        return engine.playedFrames();
    }

    private Matrix4f view() {
        engine.service(Rendering.class).capture();
        Matrix4f pose = new Matrix4f();
        engine.service(Presentation.class).register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> {
            tick.self().unregister();
            engine.service(Rendering.class).viewPose(pose);
        });
        engine.advance(0);
        return pose;
    }
}
