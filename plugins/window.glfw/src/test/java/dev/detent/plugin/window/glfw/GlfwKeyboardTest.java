package dev.detent.plugin.window.glfw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.world.Key;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.glfw.GLFW;

class GlfwKeyboardTest {
    @ParameterizedTest
    @EnumSource
    void everyKeyComesFromTheGlfwKeyOfItsName(Key key) throws ReflectiveOperationException {
        String name = "GLFW_KEY_" + key.name().replace("DIGIT_", "").replace("KEYPAD", "KP");

        assertThat(GlfwKeyboard.keyOf(GLFW.class.getField(name).getInt(null))).isEqualTo(key);
    }

    @Test
    void aKeyWithNoNameIsIgnored() {
        assertThat(GlfwKeyboard.keyOf(GLFW.GLFW_KEY_UNKNOWN)).isNull();
    }
}
