package dev.detent.launcher.command;

import dev.detent.engine.Engine;
import dev.detent.engine.ReplayTimeline;
import dev.detent.render.Hud;
import dev.detent.render.Rendering;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Input;
import dev.detent.world.Key;
import dev.detent.world.Presentation;
import java.util.OptionalLong;
import java.util.function.Consumer;

/**
 * The keys of a replay in a window: pause, steps, jumps, speed and a free camera. They are read in presentations, and
 * change no frame.
 */
final class ReplayControls {
    private static final String HELP =
            "SPACE pause  , . step  - + speed  C free camera\n" + "LEFT RIGHT 5 s  HOME END  number and ENTER jump";

    private static final double SLOWEST = 1.0 / 16;
    private static final double FASTEST = 16;
    private static final int SKIP_SECONDS = 5;
    private static final int MAX_DIGITS = 12;

    /** A long jump shows a picture this often, and can be changed meanwhile. A step back needs fewer frames. */
    private static final int FRAMES_PER_PICTURE = 64;

    private static final int MARGIN = 4;
    private static final int ROW = 10;

    private final Engine engine;
    private final ReplayTimeline timeline;
    private final long lastFrame;
    private final Consumer<String> warnings;
    private final Input input;
    private final Hud hud;
    private final FreeViewCamera camera;
    private final StringBuilder digits = new StringBuilder();

    private OptionalLong target = OptionalLong.empty();
    private double speed = 1;
    private boolean paused;
    private boolean refused;

    /** The run ends after {@code lastFrame}, or after the recording's last. */
    ReplayControls(Engine engine, long lastFrame, Consumer<String> warnings) {
        this.engine = engine;
        this.warnings = warnings;
        timeline = engine.timeline();
        this.lastFrame = Math.min(lastFrame, timeline.lastFrame());
        input = engine.service(Input.class);
        hud = engine.service(Hud.class);
        camera = new FreeViewCamera(input, engine.service(Rendering.class));
        engine.service(Presentation.class)
                .register(
                        TickSpec.in(TickGroup.LAST_DEMOTABLE).on(TickClock.REAL).named("replay controls"),
                        this::present);
    }

    /** Moves toward the frame that the user has asked for or else plays, and shows one picture. */
    void advance(long elapsedNanos) {
        if (target.isEmpty()) {
            engine.advance(elapsedNanos, lastFrame);
            return;
        }
        timeline.seekToward(target.getAsLong(), FRAMES_PER_PICTURE);
        if (engine.playedFrames() == target.getAsLong()) {
            target = OptionalLong.empty();
        }
        engine.advance(elapsedNanos, engine.playedFrames());
    }

    private void present(TickContext tick) {
        paused ^= input.wasPressed(Key.SPACE);
        readSteps();
        readJumps();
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

    private void readSteps() {
        if (input.wasPressed(Key.PERIOD)) {
            if (paused) {
                target = OptionalLong.of(Math.min(heading() + 1, lastFrame));
            }
            paused = true;
        }
        if (input.wasPressed(Key.COMMA)) {
            jumpTo(heading() - 1);
            paused = true;
        }
    }

    private void readJumps() {
        long skip = (long) SKIP_SECONDS * FrameLoop.hertzOf(engine);
        if (input.wasPressed(Key.LEFT)) {
            jumpTo(heading() - skip);
        }
        if (input.wasPressed(Key.RIGHT)) {
            jumpTo(heading() + skip);
        }
        if (input.wasPressed(Key.HOME)) {
            jumpTo(0);
        }
        if (input.wasPressed(Key.END)) {
            jumpTo(lastFrame);
        }
        input.typedText()
                .chars()
                .filter(unit -> unit >= '0' && unit <= '9')
                .forEach(unit -> digits.append((char) unit));
        digits.setLength(input.wasPressed(Key.BACKSPACE) ? 0 : Math.min(digits.length(), MAX_DIGITS));
        if (!digits.isEmpty() && (input.wasPressed(Key.ENTER) || input.wasPressed(Key.KEYPAD_ENTER))) {
            jumpTo(Long.parseLong(digits.toString()));
            digits.setLength(0);
            paused = true;
        }
    }

    /** The frame at which the replay will be, once any jump has ended. */
    private long heading() {
        return target.orElse(engine.playedFrames());
    }

    /** A jump pauses before the last frame, since the window closes after that. */
    private void jumpTo(long frame) {
        if (frame < engine.playedFrames() && timeline.whyOnlyForward().isPresent()) {
            if (!refused) {
                warnings.accept("the replay cannot go back. "
                        + timeline.whyOnlyForward().get());
            }
            refused = true;
            return;
        }
        paused |= frame >= lastFrame - 1;
        target = OptionalLong.of(Math.max(timeline.firstFrame(), Math.min(frame, lastFrame - 1)));
    }

    private void draw() {
        String rate = speed < 1 ? "1/" + (int) (1 / speed) : Integer.toString((int) speed);
        String text = "Replay, frame " + engine.playedFrames() + " of " + lastFrame + ", "
                + (paused ? "paused" : "speed " + rate) + (digits.isEmpty() ? "" : ", go to " + digits) + "\n" + HELP
                + (refused ? "\nThis replay cannot go back; the console says why" : "");
        int width = hud.textWidth(text, 1) + 2 * MARGIN;
        int left = (hud.width() - width) / 2;
        hud.rectangle(left, 0, width, (int) text.lines().count() * ROW + 2 * MARGIN, 0, 0.7f);
        hud.text(left + MARGIN, MARGIN, text, 1, 0xffffff);
    }
}
