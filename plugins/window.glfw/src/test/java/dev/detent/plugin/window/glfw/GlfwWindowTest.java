package dev.detent.plugin.window.glfw;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.lwjgl.system.Platform;

class GlfwWindowTest {
    @Test
    void withNoOpenGlEachPlatformIsToldWhyAndWhatToDo() {
        assertThat(GlfwWindow.adviceWithoutOpenGl(Platform.MACOSX)).contains("only on a GPU", "--screenshot");
        assertThat(GlfwWindow.adviceWithoutOpenGl(Platform.WINDOWS)).contains("driver", "\"software\"");
        assertThat(GlfwWindow.adviceWithoutOpenGl(Platform.LINUX)).contains("apt install libgl1");
    }
}
