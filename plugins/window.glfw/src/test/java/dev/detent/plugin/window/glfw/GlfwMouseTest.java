package dev.detent.plugin.window.glfw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.engine.Engine;
import dev.detent.world.Input;
import dev.detent.world.InputFeed;
import org.joml.Vector2f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The events are those that GLFW gives on X11. */
class GlfwMouseTest {
    private final Engine engine = Engine.builder().workers(0).build();
    private final GlfwMouse mouse = new GlfwMouse(engine.service(InputFeed.class), new WindowMetrics());

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void aCursorThatACapturePullsIntoTheWindowHasNotMoved() {
        mouse.restart(true, 600, 400);

        mouse.cursorEnteredOrLeft();
        mouse.moved(100, 100);
        mouse.moved(107, 100);

        assertThat(motion()).isEqualTo(new Vector2f(7, 0));
    }

    @Test
    void anEnterEventWithoutAJumpLosesNoMotionOfACapturedCursor() {
        mouse.restart(true, 100, 100);
        mouse.cursorEnteredOrLeft();
        mouse.eventsEnded();

        mouse.moved(107, 100);

        assertThat(motion()).isEqualTo(new Vector2f(7, 0));
    }

    private Vector2f motion() {
        engine.runFrames(1, 60);
        return engine.service(Input.class).mouseMotion(new Vector2f());
    }
}
