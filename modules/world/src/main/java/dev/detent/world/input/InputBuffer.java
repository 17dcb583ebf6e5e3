package dev.detent.world.input;

import static java.util.Objects.requireNonNull;

import dev.detent.world.Button;
import dev.detent.world.GamepadAxis;
import dev.detent.world.GamepadButton;
import dev.detent.world.Input;
import dev.detent.world.InputFeed;

/** Takes input events from any thread, and holds them back until the next frame starts. */
public final class InputBuffer implements InputFeed {
    private final InputState state = new InputState();

    /** The input that frames see. It needs no lock, since it changes only while no tick function runs. */
    public Input input() {
        return state;
    }

    /** Makes the pending events visible. Call it on the game thread when a frame starts. */
    public synchronized void startFrame() {
        state.startFrame();
    }

    @Override
    public synchronized void press(Button button) {
        state.setPending(button, true);
    }

    @Override
    public synchronized void release(Button button) {
        state.setPending(button, false);
    }

    @Override
    public synchronized void releaseAll() {
        state.releaseAll();
    }

    @Override
    public synchronized void placeCursor(float x, float y) {
        state.pendingCursor.set(finite(x), finite(y));
    }

    @Override
    public synchronized void moveMouse(float right, float down) {
        state.pendingMotion.add(finite(right), finite(down));
    }

    @Override
    public synchronized void scroll(float x, float y) {
        state.pendingScroll.add(finite(x), finite(y));
    }

    @Override
    public synchronized void type(String text) {
        state.pendingText.append(requireNonNull(text, "text"));
    }

    @Override
    public synchronized void press(int slot, GamepadButton button) {
        state.gamepad(slot).setButton(button, true);
    }

    @Override
    public synchronized void release(int slot, GamepadButton button) {
        state.gamepad(slot).setButton(button, false);
    }

    @Override
    public synchronized void moveAxis(int slot, GamepadAxis axis, float value) {
        state.gamepad(slot).setAxis(axis, finite(value));
    }

    @Override
    public synchronized void disconnect(int slot) {
        state.gamepad(slot).disconnect();
    }

    private static float finite(float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("Input must be finite, but is " + value + ".");
        }
        return value;
    }
}
