package dev.detent.plugin.render.opengl;

import static dev.detent.plugin.render.opengl.GlTestScenes.SIZE;
import static dev.detent.plugin.render.opengl.GlTestScenes.at;
import static dev.detent.plugin.render.opengl.GlTestScenes.rgb;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.engine.Engine;
import dev.detent.render.Picture;
import dev.detent.render.Rendering;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpenGlBackendTest {
    @TempDir
    Path folder;

    @Test
    void itDrawsTheSamePictureAsTheSoftwareBackend() {
        String[] scene = {
            at(0, 2, 4, "'type': 'camera', 'lookAt': [0, 0, 0]"),
            at(0, -0.5, 0, "'type': 'mesh', 'box': [500, 1, 500]"),
            at(-1, 1, 0, "'type': 'mesh', 'sphere': 1, 'color': '#d08040'"),
            "'rotation': [20, 30, 0], " + at(1, 1, 0, "'type': 'mesh', 'box': [1, 1.5, 1], 'color': '#4080d0'")
        };
        Picture ours = GlTestScenes.draw("opengl", folder, scene);
        Picture theirs = GlTestScenes.draw("software", folder, scene);

        int compared = 0;
        for (int y = 1; y < SIZE - 1; y++) {
            for (int x = 1; x < SIZE - 1; x++) {
                // The two place their samples differently, so edges may differ.
                if (!isOnEdge(theirs, x, y)) {
                    assertThat(difference(rgb(ours, x, y), rgb(theirs, x, y)))
                            .as("at %d, %d", x, y)
                            .isLessThanOrEqualTo(8);
                    compared++;
                }
            }
        }
        assertThat(compared).isGreaterThan(SIZE * SIZE * 2 / 3);
    }

    @Test
    void closingOneContextTwiceLeavesAnotherWorking() {
        try (Engine engine = GlTestScenes.start("opengl", folder)) {
            Rendering rendering = engine.service(Rendering.class);
            rendering.draw();

            EglContext other = EglContext.open();
            other.close();
            other.close();

            assertThat(rgb(rendering.capture(), 0, 0)).isEqualTo(GlTestScenes.BACKGROUND);
        }
    }

    private static boolean isOnEdge(Picture picture, int x, int y) {
        return IntStream.range(0, 9)
                .anyMatch(i -> difference(rgb(picture, x, y), rgb(picture, x - 1 + i % 3, y - 1 + i / 3)) > 8);
    }

    private static int difference(int a, int b) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs((a >> shift & 0xff) - (b >> shift & 0xff)))
                .max()
                .orElseThrow();
    }
}
