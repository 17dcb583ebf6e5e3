package dev.detent.plugin.window.glfw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.engine.Engine;
import dev.detent.world.GamepadAxis;
import dev.detent.world.GamepadButton;
import dev.detent.world.Input;
import dev.detent.world.InputFeed;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

class GlfwGamepadsTest {
    private final Engine engine = Engine.builder().workers(0).build();
    private final Input input = engine.service(Input.class);
    private final Map<Integer, Consumer<GLFWGamepadState>> plugged = new HashMap<>();
    private final GlfwGamepads gamepads = new GlfwGamepads(engine.service(InputFeed.class), (joystick, state) -> {
        state.clear();
        plugged.getOrDefault(joystick, untouched -> {}).accept(state);
        return plugged.containsKey(joystick);
    });

    @AfterEach
    void close() {
        gamepads.close();
        engine.close();
    }

    @ParameterizedTest
    @EnumSource
    void everyButtonComesFromTheGlfwButtonOfItsName(GamepadButton button) throws ReflectiveOperationException {
        int number = GLFW.class.getField("GLFW_GAMEPAD_BUTTON_" + button).getInt(null);
        plugged.put(0, state -> state.buttons().put(number, (byte) GLFW.GLFW_PRESS));
        frame();

        assertThat(Stream.of(GamepadButton.values()).filter(input.gamepad(0)::wasPressed))
                .containsExactly(button);
    }

    @Test
    void sticksPointUpAndTriggersRestAtZero() {
        plugged.put(0, state -> state.axes().put(new float[] {0.1f, -0.2f, 0.3f, 0.4f, -1, 0}));
        frame();

        assertThat(Stream.of(GamepadAxis.values()).map(input.gamepad(0)::axis))
                .containsExactly(0.1f, 0.2f, 0.3f, -0.4f, 0f, 0.5f);
    }

    @Test
    void aGamepadKeepsItsSlotWhenAnotherLeavesAndANewOneFillsTheGap() {
        plugged.put(3, state -> {});
        plugged.put(9, state -> state.axes().put(0, 1));
        frame();
        plugged.remove(3);
        frame();
        assertThat(input.gamepad(0).isConnected()).isFalse();

        IntStream.range(10, 16).forEach(joystick -> plugged.put(joystick, state -> {}));
        frame();
        assertThat(input.gamepad(0).isConnected()).isTrue();
        assertThat(input.gamepad(1).axis(GamepadAxis.LEFT_X)).isOne();
    }

    private void frame() {
        gamepads.poll();
        engine.runFrames(1, 60);
    }
}
