package dev.detent.plugin.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.detent.engine.Engine;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.InputFeed;
import dev.detent.world.Key;
import dev.detent.world.MouseButton;
import dev.detent.world.Presentation;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the stock cameras show between frames. A frame is 10 ms, and each test starts halfway through one. */
class CameraPresentationTest {
    private static final long MILLI = 1_000_000;
    private static final String SCENE = """
            { "format": 1, "rate": 100,
              "templates": { "chase": { "components": [ { "type": "follow", "target": "hero", "lag": 1 } ] } },
              "actors": [
                { "name": "hero" },
                { "name": "eye", "components": [ { "type": "fly", "degreesPerPixel": 1 } ] },
                { "name": "rigid", "components": [ { "type": "follow", "target": "hero" } ] },
                { "name": "ghost", "cosmetic": true, "components": [ { "type": "follow", "target": "hero" } ] } ] }""";

    private Engine engine;
    private PluginContext plugin;
    private InputFeed feed;

    @BeforeEach
    void start() {
        engine = Engine.builder()
                .workers(0)
                .sceneText(SCENE, Path.of("s.json"))
                .plugin("test", context -> plugin = context)
                .build();
        feed = engine.service(InputFeed.class);
        engine.advance(25 * MILLI);
    }

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void theMouseTurnsAFlyCameraBeforeAnyFrameAndTheNextFrameAddsNothing() {
        feed.press(MouseButton.RIGHT);
        feed.moveMouse(20, 0);
        assertThat(engine.advance(MILLI)).isZero();
        assertThat(yaw("eye")).isCloseTo(-20, within(1e-3));
        assertThat(actor("eye").rotation(new Quaternionf())).isEqualTo(new Quaternionf());

        feed.moveMouse(10, 0);
        assertThat(engine.advance(5 * MILLI)).isOne();
        assertThat(yaw("eye")).isCloseTo(-30, within(1e-3));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theKeysTurnAFlyCameraEvenly(boolean mouseLooks) {
        if (mouseLooks) {
            feed.press(MouseButton.RIGHT);
        }
        feed.press(Key.LEFT);
        engine.advance(20 * MILLI);

        for (int picture = 0; picture < 10; picture++) {
            double before = yaw("eye");
            engine.advance(3 * MILLI);
            assertThat(yaw("eye") - before).isCloseTo(Math.toDegrees(2 * 0.003), within(1e-3));
        }
    }

    @ParameterizedTest
    @CsvSource({"eye, true", "eye, false", "rigid, true", "rigid, false"})
    void aShakeAfterACamerasTickStillShows(String name, boolean onlyDrawn) {
        Actor camera = actor(name);
        Quaternionf rolled = new Quaternionf().rotationZ(0.5f);
        feed.press(MouseButton.RIGHT);
        plugin.ticks().register(TickSpec.in(TickGroup.POST_UPDATE_WORK).afterSet("camera"), tick -> {
            if (onlyDrawn) {
                camera.setDrawnPose(new Vector3f(0, 50, 0), rolled);
            } else {
                camera.setPose(new Vector3f(0, 50, 0), rolled);
            }
        });

        engine.advance(20 * MILLI);

        assertThat(drawn(name).m31()).isCloseTo(50, within(1e-4f));
        assertThat(drawn(name).getNormalizedRotation(new Quaternionf()).z).isCloseTo(rolled.z, within(1e-4f));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rigid", "ghost"})
    void aFollowCameraKeepsItsOffsetFromABlendedOrTeleportedTarget(String camera) {
        Actor hero = actor("hero");
        plugin.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> {
            if (tick.frame() == 5) {
                hero.teleport(new Vector3f(500, 0, 0), new Quaternionf());
            } else {
                hero.setPosition(hero.position(new Vector3f()).add(1, 0, 0));
            }
        });

        for (int picture = 0; picture < 15; picture++) {
            engine.advance(3 * MILLI);
            assertThat(drawn(camera).m30()).isCloseTo(drawn("hero").m30(), within(1e-3f));
        }
        assertThat(drawn("hero").m30()).isGreaterThan(500);
    }

    @Test
    void aFollowCameraThatBeginsBetweenFramesStartsFromTheLastFrame() {
        plugin.ticks()
                .register(
                        TickSpec.in(TickGroup.PRE_PHYSICS),
                        tick -> actor("hero").setPosition(new Vector3f(8, 0, 0)));
        engine.advance(10 * MILLI);
        assertThat(drawn("hero").m30()).isEqualTo(4);

        engine.world().spawn(engine.world().template("chase"));

        assertThat(drawn("chase").m30()).isEqualTo(8);
    }

    @Test
    void theCamerasAllocateNothingInAPresentation() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // A cosmetic camera ticks in each presentation, and looks its target up by name.
        actor("ghost").destroy();
        feed.press(MouseButton.RIGHT);
        IntStream.range(0, 1000).forEach(call -> engine.advance(0));

        long before = threads.getCurrentThreadAllocatedBytes();
        for (int call = 0; call < 20_000; call++) {
            engine.advance(0);
        }

        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 20_000).isZero();
    }

    private Actor actor(String name) {
        return engine.world()
                .findActor(name)
                .orElseGet(
                        () -> engine.service(Presentation.class).cosmeticWorld().actor(name));
    }

    private Matrix4f drawn(String name) {
        return actor(name).drawnMatrix(new Matrix4f());
    }

    private double yaw(String name) {
        return Math.toDegrees(Math.atan2(drawn(name).m20(), drawn(name).m22()));
    }
}
