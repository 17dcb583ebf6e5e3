package dev.detent.plugin.window.glfw;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.lwjgl.system.Platform;

class GlfwWindowTest {
    @Test
    void withNoOpenGlEachPlatformIsToldWhyAndWhatToDo() {
        assertThat(GlfwWindow.withoutOpenGl(Platform.MACOSX)).contains("only on a GPU", "--screenshot");
        assertThat(GlfwWindow.withoutOpenGl(Platform.WINDOWS)).contains("driver", "\"software\"");
        assertThat(GlfwWindow.withoutOpenGl(Platform.LINUX)).contains("apt install libgl1");
    }
}
