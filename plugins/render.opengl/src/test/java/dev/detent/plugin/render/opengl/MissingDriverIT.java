package dev.detent.plugin.render.opengl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.engine.Engine;
import dev.detent.plugin.BackendChoice;
import dev.detent.render.RenderBackend;
import dev.detent.render.Rendering;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** LWJGL loads a library once in a JVM, so this starts another. */
class MissingDriverIT {
    @TempDir
    Path folder;

    @Test
    void withNoDriverTheDefaultFallsBackWithOneWarningThatSaysWhatToInstall() throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+IgnoreUnrecognizedVMOptions",
                        "--sun-misc-unsafe-memory-access=allow",
                        "--enable-native-access=ALL-UNNAMED",
                        "-Dorg.lwjgl.egl.libname=" + folder.resolve("libEGL.so"),
                        "-Djava.util.logging.SimpleFormatter.format=%5$s%n",
                        "-cp",
                        System.getProperty("java.class.path"),
                        PrintChoice.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .start();

        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(process.waitFor()).isZero();
        assertThat(output.lines().filter(line -> !line.contains("Picked up")))
                .satisfiesExactly(
                        warning -> assertThat(warning).contains("drawing with software, as opengl is unavailable"),
                        choice -> assertThat(choice).startsWith("software {opengl=cannot load OpenGL"))
                .allMatch(line -> line.contains("libEGL.so") && line.contains("EGL driver"));
    }

    static final class PrintChoice {
        public static void main(String[] arguments) {
            try (Engine engine = GlTestScenes.start("auto", Path.of(arguments[0]))) {
                BackendChoice<RenderBackend> choice =
                        engine.service(Rendering.class).backend().orElseThrow();
                System.out.println(choice.backend().id() + " " + choice.passedOver());
            }
        }
    }
}
