package com.example.lantern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.detent.architecture.PluginCheck;
import dev.detent.engine.Engine;
import dev.detent.engine.ReplayTimeline;
import dev.detent.plugin.InputException;
import dev.detent.testkit.DetentExtension;
import dev.detent.testkit.EngineSetup;
import dev.detent.testkit.Engines;
import dev.detent.testkit.TestEngine;
import dev.detent.testkit.TickLog;
import dev.detent.tick.TickControl;
import dev.detent.world.Actor;
import dev.detent.world.Button;
import dev.detent.world.GamepadAxis;
import dev.detent.world.GamepadButton;
import dev.detent.world.Key;
import dev.detent.world.Level;
import dev.detent.world.MouseButton;
import dev.detent.world.Saves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every test plays the game only by feeding it input, as a player would. */
@ExtendWith(DetentExtension.class)
class LanternTest {
    private Engines engines;
    private TestEngine engine;
    private GameService game;

    @BeforeEach
    void keep(Engines given) {
        engines = given;
    }

    @Test
    void aLampThatNamesNoLevelIsRefusedWhenTheSceneLoads() {
        String scene = """
                { "format": 1, "levels": { "summit": { "actors": [] } }, "actors": [ { "name": "lamp", "components": [
                  { "type": "lamp", "says": "", "unloads": "main", "loads": "sumit" } ] } ] }""";

        assertThatThrownBy(engines.sceneText(scene)::start).hasMessageContainingAll(":2:61: ", "mean \"summit\"");
    }

    @Test
    void theMouseTurnsTheCameraBeforeAnyFrameAndTheNextFrameAddsNothing() {
        start("ode", 0, 0);
        Engine running = engine.engine();
        engine.step(5);
        String digest = running.digest();

        engine.input().moveMouse(100, 0);
        assertThat(running.advance(1_000_000)).isZero();
        assertThat(drawn("camera").m20()).isNegative();
        assertThat(Math.atan2(drawn("camera").m20(), drawn("camera").m22())).isCloseTo(-0.3, within(1e-3));
        assertThat(running.digest()).isEqualTo(digest);

        assertThat(running.advance(20_000_000)).isOne();
        assertThat(Math.atan2(drawn("camera").m20(), drawn("camera").m22())).isCloseTo(-0.3, within(1e-3));
    }

    @Test
    void theHeroAndTheCameraMoveEvenlyBetweenFrames() {
        start("ode", 0, 0);
        engine.input().press(Key.W);
        engine.step(40);
        engine.engine().advance(40_000_000);

        for (int picture = 0; picture < 20; picture++) {
            float hero = drawn("hero").m32();
            float camera = drawn("camera").m32();
            engine.engine().advance(1_000_000_000 / 144);

            assertThat(hero - drawn("hero").m32()).isCloseTo(6 / 144f, within(0.003f));
            assertThat(camera - drawn("camera").m32()).isCloseTo(6 / 144f, within(0.003f));
        }
    }

    @ParameterizedTest
    @CsvSource({"physx, 3", "jolt, 3", "ode, 2"})
    void aBotWinsTheSameGameAtEveryWorkerCountAndInEveryTickOrder(String backend, int runs) {
        Set<List<String>> histories = new HashSet<>();
        for (int run = 0; run < runs; run++) {
            start(backend, run * 2, run);
            Bot bot = new Bot(engine);
            List<String> history = new ArrayList<>();

            while (!game.progress().hasWon()) {
                long until = control().frame() + 100;
                bot.playUntil(() -> game.progress().hasWon() || control().frame() == until);
                history.add(engine.engine().stateHash());
                engine.assertNoAmbiguities();
            }

            assertThat(game.progress().score()).isGreaterThan(2000);
            histories.add(history);
        }
        assertThat(histories).hasSize(1);

        engine.step(130).assertNoAmbiguities();
        tap(Key.ENTER);
        engine.step(2);
        assertIsANewGame();
    }

    @Test
    void theFirstLampStreamsTheSummitInAndTheSecondTheMeadowOut() {
        start();
        Bot bot = new Bot(engine);

        bot.playUntil(() -> level("summit").isLoaded());
        assertThat(at("hero").z).isCloseTo(-35.6f, within(0.3f));
        assertThat(at("summit/terrace").y).isLessThan(-13);

        bot.playUntil(() -> !level("meadow").isLoaded());
        assertThat(at("summit/terrace").y).isEqualTo(5);
        assertThat(engine.engine().world().findActor("yard")).isEmpty();
        assertThat(game.progress().flames()).isEqualTo(PlayerProgress.MAX_FLAMES);

        engine.input().press(Key.A);
        engine.stepUntil(() -> game.progress().flames() < PlayerProgress.MAX_FLAMES, 200);
        assertThat(at("hero").distance(at("summit/lamp2"))).isLessThan(1.2f);
    }

    @Test
    void aHeroWhoLightsTheSecondLampWhileItRisesComesBackOnTopOfIt() {
        start();
        new Bot(engine).playUntil(() -> level("summit").isLoaded());
        engine.input().press(Key.W);
        engine.stepUntil(() -> at("hero").z < -42.3f, 100);
        tap(Key.SPACE);
        engine.stepUntil(() -> !level("meadow").isLoaded(), 100);
        assertThat(at("summit/lamp2").y).isLessThan(4.5f);

        engine.stepUntil(() -> game.progress().flames() < PlayerProgress.MAX_FLAMES, 300);

        assertThat(at("hero").distance(0, 6, -51)).isLessThan(0.2f);
    }

    @Test
    void aPauseStopsTheWorldWhileTheMenuGoesOn() {
        start();
        engine.input().press(Key.D);
        engine.step(10);
        tap(Key.ESCAPE);
        String paused = engine.engine().stateHash();
        TickLog ticks = engine.recordTicks();

        engine.step(20);

        assertThat(engine.engine().stateHash()).isEqualTo(paused);
        assertThat(ticks.of("screen/menu")).hasSize(20);
        tap(Key.ENTER);
        float x = at("hero").x;
        engine.step(5);
        assertThat(at("hero").x).isGreaterThan(x);
    }

    @Test
    void theMenuTakesTheGamepadAndTheMouse() {
        start();
        engine.input().press(Key.W);
        engine.stepUntil(() -> game.progress().score() > 0, 60);
        engine.input().releaseAll();
        for (GamepadButton button : List.of(GamepadButton.START, GamepadButton.DPAD_DOWN, GamepadButton.A)) {
            engine.input().press(0, button);
            engine.input().release(0, button);
            engine.step(3);
        }
        assertIsANewGame();

        tap(Key.ESCAPE);
        engine.input().placeCursor(200, 430);
        tap(MouseButton.LEFT);
        engine.step(1);
        assertThat(engine.engine().exitCode()).hasValue(0);
    }

    @Test
    void theMenuRebindsAKeyAndTheReplayNeedsNoSuchBinding(@TempDir Path folder) {
        Path recording = folder.resolve("played.rec");
        start(setup().record(recording).configure(builder -> builder.userFolder(folder)));
        List.of(Key.ESCAPE, Key.DOWN, Key.DOWN, Key.ENTER, Key.ENTER, Key.I).forEach(this::tap);
        List.of(Key.UP, Key.ENTER, Key.ENTER).forEach(this::tap);
        engine.input().press(Key.I);
        engine.step(30);
        Vector3f reached = at("hero");
        engine.engine().close();

        assertThat(reached.z).isLessThan(0);
        assertThat(folder.resolve("bindings.json")).content().contains("key.I");
        start(setup().replay(recording));
        engine.replayToEnd();
        assertThat(at("hero")).isEqualTo(reached);
    }

    @Test
    void aMinuteOfKeysAndMouseRecordsInLessThan100Kilobytes(@TempDir Path folder) throws IOException {
        Path recording = folder.resolve("minute.rec");
        start(setup().record(recording));
        Random random = new Random(1);
        List<Button> buttons = List.of(Key.W, Key.A, Key.S, Key.D, Key.Q, Key.SPACE, MouseButton.LEFT);

        // The mouse never rests, and moves by fractions of a pixel, which take the most room.
        for (int frame = 0; frame < 3600; frame++) {
            engine.input().moveMouse(random.nextFloat(-20, 20), random.nextFloat(-5, 5));
            if (frame % 10 == 0) {
                engine.input().releaseAll();
                engine.input().press(buttons.get(random.nextInt(buttons.size())));
            }
            engine.step(1);
        }

        assertThat(control().frame()).isEqualTo(3600);
        assertThat(Files.size(recording)).isLessThan(100_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ode", "physx"})
    void quickLoadGoesBackToTheQuickSaveAlsoAfterARestart(String backend, @TempDir Path folder) {
        EngineSetup setup = setup().withResidentPlugins()
                .setting("physics", "backend", backend)
                .configure(builder -> builder.userFolder(folder));
        start(setup);
        tap(Key.F9);
        assertThat(notice()).isEqualTo("Could not load");
        new Bot(engine).playUntil(() -> game.progress().score() > 0);
        tap(Key.F5);
        engine.engine().service(Saves.class).list();
        engine.step(1);
        assertThat(notice()).isEqualTo("Saved");
        int score = game.progress().score();
        Vector3f place = at("hero");
        engine.engine().close();

        start(setup);
        tap(Key.F9);

        assertThat(notice()).isEqualTo("Loaded");
        assertThat(game.progress().score()).isEqualTo(score);
        assertThat(at("hero").distance(place)).isLessThan(0.5f);
        new Bot(engine).playUntil(() -> game.progress().score() > score);
        assertThat(engine.warnings()).isEmpty();
    }

    @Test
    void aReplayGoesBackAndForthAcrossAQuickLoad(@TempDir Path folder) {
        Path recording = folder.resolve("played.rec");
        start(setup().record(recording).configure(builder -> builder.userFolder(folder)));
        engine.input().press(Key.W);
        for (Key key : List.of(Key.F5, Key.F, Key.F9, Key.F)) {
            engine.step(19);
            tap(key);
        }
        String digest = engine.engine().digest();
        engine.engine().close();

        start(setup().replay(recording));
        ReplayTimeline timeline = engine.engine().timeline();
        List.of(timeline.lastFrame(), 30L, 70L, 5L, timeline.lastFrame()).forEach(timeline::seek);

        assertThat(engine.engine().frameCount()).isLessThan(50);
        assertThat(engine.engine().digest()).isEqualTo(digest);
        assertThat(engine.warnings()).isEmpty();
    }

    @Test
    void theMouseTurnsTheCameraAndTheStickWalksAwayFromIt() {
        start();

        engine.input().moveMouse(524, 0);
        engine.input().moveAxis(0, GamepadAxis.LEFT_Y, 1);
        engine.step(25);

        assertThat(at("hero").distance(2.2f, 0.66f, 1.5f)).isLessThan(0.3f);
        assertThat(at("camera").sub(at("hero")).x).isCloseTo(-7.5f, within(0.1f));
    }

    @Test
    void aFallCostsAFlameAndTheLastEndsTheGame() {
        start();
        engine.input().press(Key.S);

        engine.stepUntil(() -> game.progress().flames() == PlayerProgress.MAX_FLAMES - 1, 120);
        assertThat(at("hero").distance(0, 1, 1.5f)).isLessThan(0.2f);
        engine.stepUntil(() -> !game.progress().isPlaying(), 500);
        assertThat(game.progress().hasWon()).isFalse();

        engine.input().releaseAll();
        engine.step(130);
        tap(Key.ENTER);
        engine.step(2);
        assertIsANewGame();
    }

    @Test
    void aSentryHitsAHeroWhoStandsStillUntilEmbersPutItOut() {
        start();
        Actor guard = engine.actor("yard guard/sentry");
        new Bot(engine).playUntil(() -> at("hero").z < -11);

        engine.stepUntil(() -> game.progress().flames() == PlayerProgress.MAX_FLAMES - 1, 400);
        assertThat(at("hero").z).isLessThan(-11);

        int score = game.progress().score();
        new Bot(engine).playUntil(() -> !guard.isAlive());
        assertThat(game.progress().score()).isGreaterThanOrEqualTo(score + 250);
    }

    /** The same as {@code detent check --strict}. */
    @Test
    void thePluginKeepsTheRules() {
        PluginCheck.standard().strict().check(Path.of("target/classes")).assertPassed();
    }

    private void start() {
        start("ode", 0, 0);
    }

    private void start(String backend, int workers, long seed) {
        start(setup().withResidentPlugins()
                .setting("physics", "backend", backend)
                .configure(builder -> builder.workers(workers).shuffle(seed)));
    }

    private EngineSetup setup() {
        return engines.scene(Path.of("scene.json"));
    }

    private void start(EngineSetup setup) {
        try {
            engine = setup.start();
        } catch (InputException e) {
            assumeFalse(e.getMessage().contains("is unavailable"), e.getMessage());
            throw e;
        }
        game = engine.engine().service(GameService.class);
    }

    private Matrix4f drawn(String actor) {
        return engine.engine().world().actor(actor).drawnMatrix(new Matrix4f());
    }

    private void tap(Button button) {
        engine.input().press(button);
        engine.input().release(button);
        engine.step(1);
    }

    private String notice() {
        return engine.component("screen", QuickSave.class).notice();
    }

    private TickControl control() {
        return engine.engine().service(TickControl.class);
    }

    private Level level(String name) {
        return engine.engine().world().level(name);
    }

    private void assertIsANewGame() {
        assertThat(game.progress().score()).isZero();
        assertThat(game.progress().flames()).isEqualTo(PlayerProgress.MAX_FLAMES);
        assertThat(at("hero").distance(0, 0.7f, 1.5f)).isLessThan(0.2f);
        assertThat(List.of(level("meadow").isLoaded(), level("summit").isLoaded()))
                .containsExactly(true, false);
        assertThat(control().isPaused()).isFalse();
    }

    private Vector3f at(String actor) {
        return new Vector3f(engine.position(actor));
    }
}
