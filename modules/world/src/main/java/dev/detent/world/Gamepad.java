package dev.detent.world;

/**
 * One gamepad slot in this frame. An empty slot is at rest. Only the SDK implements it. Its threading is that of
 * {@link Input}.
 */
public interface Gamepad extends Buttons<GamepadButton> {
    /** Whether a gamepad is in the slot. */
    boolean isConnected();

    /** The position of a stick or trigger, with no dead zone. */
    float axis(GamepadAxis axis);
}
