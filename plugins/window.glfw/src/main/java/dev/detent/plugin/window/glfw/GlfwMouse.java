package dev.detent.plugin.window.glfw;

import dev.detent.world.InputFeed;
import dev.detent.world.MouseButton;
import java.util.List;
import org.lwjgl.glfw.GLFW;

/** Sends a window's mouse buttons, wheel and motion to the input feed. */
final class GlfwMouse {
    /** Indexed by GLFW's button numbers. */
    private static final List<MouseButton> BUTTONS =
            List.of(MouseButton.LEFT, MouseButton.RIGHT, MouseButton.MIDDLE, MouseButton.BACK, MouseButton.FORWARD);

    private final InputFeed feed;
    private final WindowMetrics metrics;
    private boolean captured;
    private boolean hasLastPosition;
    private double lastX;
    private double lastY;

    GlfwMouse(InputFeed feed, WindowMetrics metrics) {
        this.feed = feed;
        this.metrics = metrics;
    }

    void listen(long window) {
        GLFW.glfwSetMouseButtonCallback(window, (source, button, action, modifiers) -> {
            if (button < BUTTONS.size() && action == GLFW.GLFW_PRESS) {
                feed.press(BUTTONS.get(button));
            } else if (button < BUTTONS.size()) {
                feed.release(BUTTONS.get(button));
            }
        });
        GLFW.glfwSetScrollCallback(window, (source, x, y) -> feed.scroll((float) x, (float) y));
        GLFW.glfwSetCursorPosCallback(window, (source, x, y) -> moved(x, y));
        GLFW.glfwSetCursorEnterCallback(window, (source, entered) -> cursorEnteredOrLeft());
    }

    void capture(long window, boolean wanted) {
        if (wanted == captured) {
            return;
        }
        GLFW.glfwSetInputMode(window, GLFW.GLFW_CURSOR, wanted ? GLFW.GLFW_CURSOR_DISABLED : GLFW.GLFW_CURSOR_NORMAL);
        double[] x = new double[1];
        double[] y = new double[1];
        GLFW.glfwGetCursorPos(window, x, y);
        restart(wanted, x[0], y[0]);
    }

    void restart(boolean nowCaptured, double x, double y) {
        captured = nowCaptured;
        lastX = x;
        lastY = y;
        hasLastPosition = true;
    }

    /** The cursor jumps when it leaves at one edge and returns at another, or is captured. That is not mouse motion. */
    void cursorEnteredOrLeft() {
        hasLastPosition = false;
    }

    /** Any such jump arrives in the same poll as its enter event, so a captured cursor's next move is real motion. */
    void eventsEnded() {
        hasLastPosition |= captured;
    }

    void moved(double x, double y) {
        float pixels = metrics.pixelsPerUnit();
        if (!captured) {
            feed.placeCursor((float) x * pixels, (float) y * pixels);
        }
        if (hasLastPosition) {
            float scale = pixels / metrics.contentScale();
            feed.moveMouse((float) (x - lastX) * scale, (float) (y - lastY) * scale);
        }
        hasLastPosition = true;
        lastX = x;
        lastY = y;
    }
}
