package dev.detent.plugin.window.glfw;

import dev.detent.world.InputFeed;
import dev.detent.world.MouseButton;
import java.util.List;
import org.lwjgl.glfw.GLFW;

/** Sends a window's mouse on. */
final class Mouse {
    /** In the order of GLFW's numbers. */
    private static final List<MouseButton> BUTTONS =
            List.of(MouseButton.LEFT, MouseButton.RIGHT, MouseButton.MIDDLE, MouseButton.BACK, MouseButton.FORWARD);

    private final InputFeed feed;
    private final Metrics metrics;
    private boolean captured;
    private boolean placed;
    private double lastX;
    private double lastY;

    Mouse(InputFeed feed, Metrics metrics) {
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
        // Leaving at one edge and coming back at another is no motion.
        GLFW.glfwSetCursorEnterCallback(window, (source, entered) -> placed &= captured);
    }

    void capture(long window, boolean wanted) {
        if (wanted == captured) {
            return;
        }
        captured = wanted;
        GLFW.glfwSetInputMode(window, GLFW.GLFW_CURSOR, wanted ? GLFW.GLFW_CURSOR_DISABLED : GLFW.GLFW_CURSOR_NORMAL);
        double[] x = new double[1];
        double[] y = new double[1];
        GLFW.glfwGetCursorPos(window, x, y);
        lastX = x[0];
        lastY = y[0];
        placed = true;
    }

    private void moved(double x, double y) {
        float pixels = metrics.pixelsPerUnit();
        if (!captured) {
            feed.placeCursor((float) x * pixels, (float) y * pixels);
        }
        if (placed) {
            float scale = pixels / metrics.contentScale();
            feed.moveMouse((float) (x - lastX) * scale, (float) (y - lastY) * scale);
        }
        placed = true;
        lastX = x;
        lastY = y;
    }
}
