package dev.detent.world.input;

import static java.util.Objects.requireNonNull;

import dev.detent.world.Button;
import dev.detent.world.GamepadAxis;
import dev.detent.world.GamepadButton;
import dev.detent.world.Input;
import dev.detent.world.InputFeed;

/** Takes events from any thread, and holds them back until the next frame. */
public final class InputQueue implements InputFeed {
    private final Devices devices = new Devices();

    /** What frames see. It needs no lock, since it changes only while no tick function runs. */
    public Input input() {
        return devices;
    }

    /** Starts a frame, on the game thread. */
    public synchronized void advance() {
        devices.advance();
    }

    @Override
    public synchronized void press(Button button) {
        devices.feed(button, true);
    }

    @Override
    public synchronized void release(Button button) {
        devices.feed(button, false);
    }

    @Override
    public synchronized void releaseAll() {
        devices.releaseAll();
    }

    @Override
    public synchronized void placeCursor(float x, float y) {
        devices.fedCursor.set(finite(x), finite(y));
    }

    @Override
    public synchronized void moveMouse(float right, float down) {
        devices.fedMotion.add(finite(right), finite(down));
    }

    @Override
    public synchronized void scroll(float x, float y) {
        devices.fedScroll.add(finite(x), finite(y));
    }

    @Override
    public synchronized void type(String text) {
        devices.fedText.append(requireNonNull(text, "text"));
    }

    @Override
    public synchronized void press(int slot, GamepadButton button) {
        devices.gamepad(slot).feedButton(button, true);
    }

    @Override
    public synchronized void release(int slot, GamepadButton button) {
        devices.gamepad(slot).feedButton(button, false);
    }

    @Override
    public synchronized void moveAxis(int slot, GamepadAxis axis, float value) {
        devices.gamepad(slot).feedAxis(axis, finite(value));
    }

    @Override
    public synchronized void disconnect(int slot) {
        devices.gamepad(slot).disconnect();
    }

    private static float finite(float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("Input must be finite, but is " + value + ".");
        }
        return value;
    }
}
