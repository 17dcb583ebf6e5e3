package dev.detent.engine.actions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.engine.Engine;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.ActionFeed;
import dev.detent.world.Actions;
import dev.detent.world.Bindings;
import dev.detent.world.Button;
import dev.detent.world.InputFeed;
import dev.detent.world.PlayerActions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** An engine with a few actions of each kind, and short ways to play it. */
abstract class ActionGame {
    static final String BINDINGS = """
            { 'actions': {
                'jump': { 'controls': ['key.SPACE', 'key.K', 'gamepad.A'] },
                'confirm': { 'controls': ['key.ENTER'] },
                'menu': { 'controls': ['key.ESCAPE', 'gamepad.START'] },
                'duck': { 'controls': ['gamepad.LEFT_Y-', 'gamepad.DPAD_DOWN'] },
                'next': { 'controls': ['mouse.WHEEL+'] },
                'walk': { 'kind': 'axis', 'controls': [
                    'key.D', '-key.A', { 'control': 'gamepad.LEFT_X', 'deadZone': 0.2 }] },
                'brake': { 'kind': 'axis', 'controls': [{ 'control': 'gamepad.RIGHT_Y-', 'deadZone': 0 }] },
                'turn': { 'kind': 'motion', 'controls': [
                    { 'control': 'mouse.X', 'scale': 0.5 }, { 'control': '-key.Q', 'scale': 6 }] },
                'aim': { 'kind': 'point' } },
              'players': { '1': { 'controls': { 'walk': ['key.RIGHT', '-key.LEFT'] } } } }""";

    final List<String> warnings = new ArrayList<>();

    /** What the first player's buttons did, as the frames and as the presentations saw it. */
    final List<String> inFrames = new ArrayList<>();

    final List<String> inPresentations = new ArrayList<>();

    Engine engine;
    InputFeed input;
    ActionFeed feed;
    Bindings bindings;
    PlayerActions first;

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        if (engine != null) {
            engine.close();
        }
    }

    Engine.Builder builder(String members) {
        return Engine.builder()
                .workers(0)
                .onWarning(warnings::add)
                .sceneText(("{'format': 1, " + members + "}").replace('\'', '"'), folder.resolve("game.json"));
    }

    Engine.Builder builder() {
        return builder("'bindings': " + BINDINGS);
    }

    void start(Engine.Builder builder) {
        close();
        engine = builder.build();
        input = engine.service(InputFeed.class);
        feed = engine.service(ActionFeed.class);
        bindings = engine.service(Bindings.class);
        first = player(0);
    }

    void startLogging(Engine.Builder builder) {
        start(builder.plugin("log", context -> {
            context.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> logEdges(inFrames));
            context.presentations().register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> logEdges(inPresentations));
        }));
    }

    PlayerActions player(int slot) {
        return engine.service(Actions.class).player(slot);
    }

    void frame() {
        engine.runFrames(1, 60);
    }

    /** A presentation with no frame before it. */
    void present() {
        assertThat(engine.advance(1000)).isZero();
    }

    void tap(Button button) {
        input.press(button);
        input.release(button);
    }

    private void logEdges(List<String> log) {
        for (String action : List.of("jump", "confirm", "menu", "duck", "next")) {
            if (first.wasPressed(action)) {
                log.add("+" + action);
            }
            if (first.wasReleased(action)) {
                log.add("-" + action);
            }
        }
    }
}
