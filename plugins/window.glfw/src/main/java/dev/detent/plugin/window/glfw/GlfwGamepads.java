package dev.detent.plugin.window.glfw;

import dev.detent.world.GamepadAxis;
import dev.detent.world.GamepadButton;
import dev.detent.world.Input;
import dev.detent.world.InputFeed;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

/**
 * Polls GLFW's gamepads and sends their state to the input feed. A gamepad keeps its slot while it is plugged in, and a
 * new one takes the first free slot.
 */
final class GlfwGamepads implements AutoCloseable {
    private static final int EMPTY = -1;

    /** Indexed by GLFW's button numbers. */
    private static final List<GamepadButton> BUTTONS = List.of(
            GamepadButton.A,
            GamepadButton.B,
            GamepadButton.X,
            GamepadButton.Y,
            GamepadButton.LEFT_BUMPER,
            GamepadButton.RIGHT_BUMPER,
            GamepadButton.BACK,
            GamepadButton.START,
            GamepadButton.GUIDE,
            GamepadButton.LEFT_THUMB,
            GamepadButton.RIGHT_THUMB,
            GamepadButton.DPAD_UP,
            GamepadButton.DPAD_RIGHT,
            GamepadButton.DPAD_DOWN,
            GamepadButton.DPAD_LEFT);

    private final InputFeed feed;
    private final GamepadReader reader;
    private final GLFWGamepadState state = GLFWGamepadState.calloc();
    private final int[] joystickInSlot = new int[Input.GAMEPADS];

    interface GamepadReader {
        /** Fills in the state and returns true, if the joystick is connected and is a gamepad. */
        boolean read(int joystick, GLFWGamepadState state);
    }

    GlfwGamepads(InputFeed feed, GamepadReader reader) {
        this.feed = feed;
        this.reader = reader;
        Arrays.fill(joystickInSlot, EMPTY);
    }

    void poll() {
        for (int joystick = 0; joystick <= GLFW.GLFW_JOYSTICK_LAST; joystick++) {
            boolean present = reader.read(joystick, state);
            int slot = slotOf(joystick);
            if (present && slot < 0) {
                slot = slotOf(EMPTY);
            }
            if (slot >= 0) {
                joystickInSlot[slot] = present ? joystick : EMPTY;
                if (present) {
                    send(slot);
                } else {
                    feed.disconnect(slot);
                }
            }
        }
    }

    @Override
    public void close() {
        state.free();
    }

    private void send(int slot) {
        for (int button = 0; button < BUTTONS.size(); button++) {
            if (state.buttons(button) == GLFW.GLFW_PRESS) {
                feed.press(slot, BUTTONS.get(button));
            } else {
                feed.release(slot, BUTTONS.get(button));
            }
        }
        // In GLFW, a stick's Y points down, and a trigger rests at -1.
        feed.moveAxis(slot, GamepadAxis.LEFT_X, state.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_X));
        feed.moveAxis(slot, GamepadAxis.LEFT_Y, -state.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y));
        feed.moveAxis(slot, GamepadAxis.RIGHT_X, state.axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_X));
        feed.moveAxis(slot, GamepadAxis.RIGHT_Y, -state.axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_Y));
        feed.moveAxis(slot, GamepadAxis.LEFT_TRIGGER, (state.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER) + 1) / 2);
        feed.moveAxis(slot, GamepadAxis.RIGHT_TRIGGER, (state.axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER) + 1) / 2);
    }

    private int slotOf(int joystick) {
        for (int slot = 0; slot < joystickInSlot.length; slot++) {
            if (joystickInSlot[slot] == joystick) {
                return slot;
            }
        }
        return -1;
    }
}
