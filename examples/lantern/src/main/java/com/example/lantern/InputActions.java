package com.example.lantern;

import dev.detent.world.Button;
import dev.detent.world.Gamepad;
import dev.detent.world.GamepadAxis;
import dev.detent.world.GamepadButton;
import dev.detent.world.Input;
import dev.detent.world.Key;
import dev.detent.world.MouseButton;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;

/** Turns this frame's input from the keyboard, the mouse and the first gamepad into the game's actions. */
final class InputActions {
    private static final String HELP = "WASD walk   SPACE jump   CLICK or F throw   MOUSE or Q E turn   ESC menu";
    private static final String GAMEPAD_HELP = "LEFT STICK walk   A jump   X throw   RIGHT STICK turn   START menu";

    private static final float DEAD_ZONE = 0.2f;
    private static final float RADIANS_PER_SECOND = 2.2f;
    private static final float RADIANS_PER_PIXEL = 0.003f;

    private final Input input;
    private final Gamepad pad;

    InputActions(Input input) {
        this.input = input;
        pad = input.gamepad(0);
    }

    /** The direction to walk in, relative to the camera, where ahead is -Z. Its length is at most 1. */
    Vector3f walk() {
        Vector3f direction = new Vector3f(
                keys(Key.D, Key.A) + keys(Key.RIGHT, Key.LEFT) + stick(GamepadAxis.LEFT_X),
                0,
                keys(Key.S, Key.W) + keys(Key.DOWN, Key.UP) - stick(GamepadAxis.LEFT_Y));
        return direction.div(Math.max(1, direction.length()));
    }

    /** The radians that the keys and the stick turn the camera to the left. */
    float steadyTurn(float seconds) {
        return (keys(Key.Q, Key.E) - stick(GamepadAxis.RIGHT_X)) * RADIANS_PER_SECOND * seconds;
    }

    /** Likewise for this frame's mouse motion. */
    float mouseTurn() {
        return turnFor(input.mouseMotion(new Vector2f()));
    }

    static float turnFor(Vector2fc mouseMotion) {
        return -mouseMotion.x() * RADIANS_PER_PIXEL;
    }

    boolean jumps() {
        return input.wasPressed(Key.SPACE) || pad.wasPressed(GamepadButton.A);
    }

    boolean throwsEmber() {
        return held(Key.F) || held(MouseButton.LEFT) || pad.isDown(GamepadButton.X);
    }

    boolean togglesMenu() {
        return input.wasPressed(Key.ESCAPE) || pad.wasPressed(GamepadButton.START);
    }

    /** 1 for down a menu, -1 for up. */
    int menuStep() {
        boolean down = input.wasPressed(Key.DOWN) || input.wasPressed(Key.S) || pad.wasPressed(GamepadButton.DPAD_DOWN);
        boolean up = input.wasPressed(Key.UP) || input.wasPressed(Key.W) || pad.wasPressed(GamepadButton.DPAD_UP);
        return Boolean.compare(down, up);
    }

    boolean confirms() {
        return input.wasPressed(Key.ENTER) || jumps();
    }

    boolean clicks() {
        return input.wasPressed(MouseButton.LEFT);
    }

    boolean movesMouse() {
        return input.mouseMotion(new Vector2f()).lengthSquared() > 0;
    }

    String help() {
        return pad.isConnected() ? GAMEPAD_HELP : HELP;
    }

    private float keys(Key more, Key less) {
        return Boolean.compare(held(more), held(less));
    }

    /** A quick tap can end before the frame starts, so a press counts too. */
    private boolean held(Button button) {
        return input.isDown(button) || input.wasPressed(button);
    }

    private float stick(GamepadAxis axis) {
        return Math.abs(pad.axis(axis)) > DEAD_ZONE ? pad.axis(axis) : 0;
    }
}
