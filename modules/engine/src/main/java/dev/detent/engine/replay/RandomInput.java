package dev.detent.engine.replay;

import dev.detent.world.Button;
import dev.detent.world.GamepadAxis;
import dev.detent.world.GamepadButton;
import dev.detent.world.Key;
import dev.detent.world.MouseButton;
import dev.detent.world.actions.ActionInput;
import dev.detent.world.input.InputBuffer;
import dev.detent.world.input.InputChannels;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Plays at random: it holds and taps the controls that games commonly use and those that this game binds, and moves the
 * mouse. What it does depends only on the seed, the game's bindings and the frame. It leaves out Escape, Enter and
 * Start, which would keep most games in a menu, and the function keys, with which games save and load.
 */
public final class RandomInput {
    private static final List<Button> BUTTONS = List.of(
            Key.W,
            Key.A,
            Key.S,
            Key.D,
            Key.UP,
            Key.DOWN,
            Key.LEFT,
            Key.RIGHT,
            Key.SPACE,
            Key.E,
            Key.Q,
            Key.F,
            Key.R,
            Key.LEFT_SHIFT,
            Key.LEFT_CONTROL,
            MouseButton.LEFT,
            MouseButton.RIGHT);

    private static final List<GamepadButton> GAMEPAD_BUTTONS =
            List.of(GamepadButton.A, GamepadButton.B, GamepadButton.X, GamepadButton.Y);
    private static final List<GamepadAxis> AXES = List.of(GamepadAxis.values());

    // The mean number of frames before a control changes.
    private static final int FRAMES_UP = 90;
    private static final int FRAMES_DOWN = 30;

    private static final int MAX_MOUSE_SPEED = 12;

    /** It starts afresh after this many frames, so that it can go to any frame quickly, and has no state to save. */
    private static final int PERIOD = 1024;

    /** Sets the seeds of the periods apart. */
    private static final long PERIOD_STRIDE = 0xD1342543DE82EF95L;

    // The default size of a picture. The real one would make the input depend on the display.
    private static final int CURSOR_WIDTH = 1280;
    private static final int CURSOR_HEIGHT = 720;

    private final long seed;
    private final InputBuffer input;
    private final List<Button> buttons;
    private final List<GamepadButton> gamepadButtons;
    private final int gamepad;
    private final boolean[] down;
    private SplittableRandom random;
    private long playedFrames;
    private int mouseRight;
    private int mouseDown;
    private int cursorX;
    private int cursorY;

    /** Make it when the scene has loaded, so that all actions are declared. */
    public RandomInput(long seed, InputBuffer input, ActionInput actions) {
        this.seed = seed;
        random = new SplittableRandom(seed);
        this.input = input;
        gamepad = Math.max(0, actions.gamepadOf(0));
        BitSet bound = actions.buttonsOf(0);
        bound.clear(InputChannels.of(Key.ESCAPE));
        bound.clear(InputChannels.of(Key.ENTER));
        bound.clear(InputChannels.of(Key.KEYPAD_ENTER));
        bound.clear(InputChannels.of(Key.F1), InputChannels.of(Key.F12) + 1);
        bound.clear(InputChannels.of(gamepad, GamepadButton.START));
        Stream<Button> boundButtons = Stream.<Button>concat(Stream.of(Key.values()), Stream.of(MouseButton.values()))
                .filter(button -> bound.get(InputChannels.of(button)));
        buttons = Stream.concat(BUTTONS.stream(), boundButtons).distinct().toList();
        Stream<GamepadButton> boundOnGamepad =
                Stream.of(GamepadButton.values()).filter(button -> bound.get(InputChannels.of(gamepad, button)));
        gamepadButtons = Stream.concat(GAMEPAD_BUTTONS.stream(), boundOnGamepad)
                .distinct()
                .toList();
        down = new boolean[buttons.size() + gamepadButtons.size() + AXES.size() + 1];
    }

    /** Sends the events of the frame that comes after a number of others. The controls must be as those left them. */
    public void feedFrame(long played) {
        boolean startsPeriod = played > 0 && played % PERIOD == 0;
        if (played != playedFrames || startsPeriod) {
            startPeriod(played / PERIOD);
            for (long frame = 0; frame < played % PERIOD; frame++) {
                play(false);
            }
        }
        for (int control = 0; startsPeriod && control < down.length; control++) {
            change(control, false, true);
        }
        play(true);
        playedFrames = played + 1;
    }

    private void startPeriod(long period) {
        random = new SplittableRandom(seed ^ (period * PERIOD_STRIDE));
        Arrays.fill(down, false);
        mouseRight = 0;
        mouseDown = 0;
        cursorX = 0;
        cursorY = 0;
    }

    private void play(boolean sends) {
        for (int control = 0; control < down.length; control++) {
            if (random.nextInt(down[control] ? FRAMES_DOWN : FRAMES_UP) == 0) {
                down[control] = !down[control];
                change(control, down[control], sends);
            }
        }
        if (mouseRight != 0 || mouseDown != 0) {
            cursorX = Math.floorMod(cursorX + mouseRight, CURSOR_WIDTH);
            cursorY = Math.floorMod(cursorY + mouseDown, CURSOR_HEIGHT);
            if (sends) {
                input.moveMouse(mouseRight, mouseDown);
                input.placeCursor(cursorX, cursorY);
            }
        }
    }

    /** The controls are numbered through the buttons, the gamepad's buttons, its axes and last the mouse. */
    private void change(int control, boolean on, boolean sends) {
        int axis = control - buttons.size() - gamepadButtons.size();
        if (axis == AXES.size()) {
            mouseRight = on ? random.nextInt(-MAX_MOUSE_SPEED, MAX_MOUSE_SPEED + 1) : 0;
            mouseDown = on ? random.nextInt(-MAX_MOUSE_SPEED, MAX_MOUSE_SPEED + 1) / 2 : 0;
        } else if (axis >= 0) {
            float value = on ? 2 * random.nextFloat() - 1 : 0;
            if (sends) {
                input.moveAxis(gamepad, AXES.get(axis), value);
            }
        } else if (sends) {
            setButton(control, on);
        }
    }

    private void setButton(int control, boolean on) {
        int gamepadButton = control - buttons.size();
        if (gamepadButton < 0 && on) {
            input.press(buttons.get(control));
        } else if (gamepadButton < 0) {
            input.release(buttons.get(control));
        } else if (on) {
            input.press(gamepad, gamepadButtons.get(gamepadButton));
        } else {
            input.release(gamepad, gamepadButtons.get(gamepadButton));
        }
    }
}
