package dev.detent.launcher.command;

import dev.detent.engine.Engine;
import dev.detent.render.Hud;
import dev.detent.render.Rendering;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Input;
import dev.detent.world.Key;
import dev.detent.world.Presentation;

/**
 * The keys of a replay in a window: pause, single step, speed and a free camera. They act in presentations, and change
 * no frame.
 */
final class ReplayControls {
    private static final String HELP = "SPACE pause   . step   - + speed   C free camera";
    private static final double SLOWEST = 1.0 / 16;
    private static final double FASTEST = 16;
    private static final int MARGIN = 4;
    private static final int ROW = 10;

    private final Engine engine;
    private final Input input;
    private final Hud hud;
    private final FreeViewCamera camera;
    private double speed = 1;
    private boolean paused;
    private boolean stepRequested;

    ReplayControls(Engine engine) {
        this.engine = engine;
        input = engine.service(Input.class);
        hud = engine.service(Hud.class);
        camera = new FreeViewCamera(input, engine.service(Rendering.class));
        engine.service(Presentation.class)
                .register(
                        TickSpec.in(TickGroup.LAST_DEMOTABLE).on(TickClock.REAL).named("replay controls"),
                        this::present);
    }

    /** Whether the user has asked for one frame since the last call. */
    boolean takeStepRequest() {
        boolean requested = stepRequested;
        stepRequested = false;
        return requested;
    }

    private void present(TickContext tick) {
        paused ^= input.wasPressed(Key.SPACE);
        if (input.wasPressed(Key.PERIOD)) {
            stepRequested = paused;
            paused = true;
        }
        if (input.wasPressed(Key.EQUAL) || input.wasPressed(Key.KEYPAD_ADD)) {
            speed = Math.min(FASTEST, speed * 2);
        }
        if (input.wasPressed(Key.MINUS) || input.wasPressed(Key.KEYPAD_SUBTRACT)) {
            speed = Math.max(SLOWEST, speed / 2);
        }
        if (input.wasPressed(Key.C)) {
            camera.toggle();
        }
        engine.setSpeed(paused ? 0 : speed);
        camera.move(tick.deltaSeconds());
        draw();
    }

    private void draw() {
        String rate = speed < 1 ? "1/" + (int) (1 / speed) : Integer.toString((int) speed);
        String text =
                "Replay, frame " + engine.frameCount() + ", " + (paused ? "paused" : "speed " + rate) + "\n" + HELP;
        int width = hud.textWidth(text, 1) + 2 * MARGIN;
        int left = (hud.width() - width) / 2;
        hud.rectangle(left, 0, width, 2 * ROW + 2 * MARGIN, 0, 0.7f);
        hud.text(left + MARGIN, MARGIN, text, 1, 0xffffff);
    }
}
