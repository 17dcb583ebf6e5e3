package dev.detent.engine.replay;

import dev.detent.world.Button;
import dev.detent.world.GamepadAxis;
import dev.detent.world.GamepadButton;
import dev.detent.world.Key;
import dev.detent.world.MouseButton;
import dev.detent.world.actions.ActionInput;
import dev.detent.world.input.InputBuffer;
import dev.detent.world.input.InputChannels;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Plays at random: it holds and taps the controls that games commonly use and those that this game binds, and moves the
 * mouse. What it does depends only on the seed, the game's bindings and the frame. It leaves out Escape, Enter and
 * Start, which would keep most games in a menu.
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

    // The default size of a picture. The real one would make the input depend on the display.
    private static final int CURSOR_WIDTH = 1280;
    private static final int CURSOR_HEIGHT = 720;

    private final SplittableRandom random;
    private final InputBuffer input;
    private final List<Button> buttons;
    private final List<GamepadButton> gamepadButtons;
    private final int gamepad;
    private final boolean[] down;
    private int mouseRight;
    private int mouseDown;
    private int cursorX;
    private int cursorY;

    /** Make it when the scene has loaded, so that all actions are declared. */
    public RandomInput(long seed, InputBuffer input, ActionInput actions) {
        random = new SplittableRandom(seed);
        this.input = input;
        gamepad = Math.max(0, actions.gamepadOf(0));
        BitSet bound = actions.buttonsOf(0);
        bound.clear(InputChannels.of(Key.ESCAPE));
        bound.clear(InputChannels.of(Key.ENTER));
        bound.clear(InputChannels.of(Key.KEYPAD_ENTER));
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

    /** Sends the events of the coming frame. */
    public void feedFrame() {
        for (int control = 0; control < down.length; control++) {
            if (random.nextInt(down[control] ? FRAMES_DOWN : FRAMES_UP) == 0) {
                down[control] = !down[control];
                change(control, down[control]);
            }
        }
        if (mouseRight != 0 || mouseDown != 0) {
            cursorX = Math.floorMod(cursorX + mouseRight, CURSOR_WIDTH);
            cursorY = Math.floorMod(cursorY + mouseDown, CURSOR_HEIGHT);
            input.moveMouse(mouseRight, mouseDown);
            input.placeCursor(cursorX, cursorY);
        }
    }

    /** The controls are numbered through the buttons, the gamepad's buttons, its axes and last the mouse. */
    private void change(int control, boolean on) {
        int gamepadButton = control - buttons.size();
        int axis = gamepadButton - gamepadButtons.size();
        if (gamepadButton < 0 && on) {
            input.press(buttons.get(control));
        } else if (gamepadButton < 0) {
            input.release(buttons.get(control));
        } else if (axis < 0 && on) {
            input.press(gamepad, gamepadButtons.get(gamepadButton));
        } else if (axis < 0) {
            input.release(gamepad, gamepadButtons.get(gamepadButton));
        } else if (axis < AXES.size()) {
            input.moveAxis(gamepad, AXES.get(axis), on ? 2 * random.nextFloat() - 1 : 0);
        } else {
            mouseRight = on ? random.nextInt(-MAX_MOUSE_SPEED, MAX_MOUSE_SPEED + 1) : 0;
            mouseDown = on ? random.nextInt(-MAX_MOUSE_SPEED, MAX_MOUSE_SPEED + 1) / 2 : 0;
        }
    }
}
