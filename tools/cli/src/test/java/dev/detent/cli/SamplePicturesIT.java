package dev.detent.cli;

import static dev.detent.cli.Outcome.ROOT;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.render.Picture;
import dev.detent.render.Rendering;
import dev.detent.world.Actor;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/** Draws every sample model. With {@code -Ddetent.sheets=FOLDER} it also writes a contact sheet for each backend. */
class SamplePicturesIT {
    private static final Path SAMPLES = ROOT.resolve("../shared/gltf");
    private static final int WIDTH = 320;
    private static final int HEIGHT = 240;
    private static final int SHEET_COLUMNS = 6;
    private static final int BACKGROUND = 0xFF304860;
    private static final int TOLERANCE = 8;

    @Test
    void openGlAndVulkanDrawEverySampleAlike() throws IOException {
        assumeTrue(Files.isDirectory(SAMPLES), "The sample models are not in ../shared/gltf.");
        List<String> files = Files.readAllLines(SAMPLES.resolve("expected.tsv")).stream()
                .skip(1)
                .map(row -> row.substring(0, row.indexOf('\t')))
                .toList();
        if (sheets().isPresent()) {
            draw("software", files);
        }

        List<int[]> openGl = draw("opengl", files);
        List<int[]> vulkan = draw("vulkan", files);

        SoftAssertions softly = new SoftAssertions();
        double worst = 1;
        for (int i = 0; i < files.size(); i++) {
            int[] one = openGl.get(i);
            int[] other = vulkan.get(i);
            double alike = share(pixel -> areAlike(one[pixel], other[pixel]));
            softly.assertThat(share(pixel -> one[pixel] != BACKGROUND))
                    .as("shown of %s", files.get(i))
                    .isGreaterThan(0.02);
            softly.assertThat(alike).as("alike of %s", files.get(i)).isGreaterThanOrEqualTo(0.99);
            worst = Math.min(worst, alike);
        }
        System.out.printf(
                Locale.ROOT, "OpenGL and Vulkan agree on at least %.3f%% of a sample's pixels.%n", 100 * worst);
        softly.assertAll();
    }

    private static List<int[]> draw(String backend, List<String> files) throws IOException {
        List<int[]> pictures = new ArrayList<>();
        try (Engine engine = start(backend, files)) {
            for (int i = 0; i < files.size(); i++) {
                Actor actor = engine.world().mainLevel().spawn(engine.world().template("sample" + i));
                engine.runFrames(1, 60);
                Picture picture = engine.service(Rendering.class).capture();
                pictures.add(IntStream.range(0, WIDTH * HEIGHT)
                        .map(pixel -> picture.argb(pixel % WIDTH, pixel / WIDTH))
                        .toArray());
                actor.destroy();
            }
        }
        if (sheets().isPresent()) {
            writeSheet(pictures, sheets().get().resolve("sheet-" + backend + ".png"));
        }
        return pictures;
    }

    private static Engine start(String backend, List<String> files) {
        String templates = IntStream.range(0, files.size())
                .mapToObj(i -> """
                        "sample%d": { "rotation": [0, -20, 0], "components": [ { "type": "mesh", "file": "%s" } ] }
                        """.formatted(i, files.get(i)))
                .collect(Collectors.joining(","));
        String scene = """
                { "format": 1, "background": "#%06x", "templates": { %s } }
                """.formatted(BACKGROUND & 0xFFFFFF, templates);
        try {
            return Engine.builder()
                    .sceneText(scene, SAMPLES.resolve("samples.json"))
                    .setting("render", "backend", Data.of(backend))
                    .setting("render", "width", Data.of(WIDTH))
                    .setting("render", "height", Data.of(HEIGHT))
                    .onWarning(leftOut -> {})
                    .build();
        } catch (InputException e) {
            if (String.valueOf(e.getMessage()).contains("is unavailable")) {
                return abort(e.getMessage());
            }
            throw e;
        }
    }

    private static Optional<Path> sheets() {
        return Optional.ofNullable(System.getProperty("detent.sheets")).map(Path::of);
    }

    private static void writeSheet(List<int[]> pictures, Path file) throws IOException {
        int rows = (pictures.size() + SHEET_COLUMNS - 1) / SHEET_COLUMNS;
        BufferedImage sheet = new BufferedImage(SHEET_COLUMNS * WIDTH, rows * HEIGHT, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < pictures.size(); i++) {
            sheet.setRGB(
                    i % SHEET_COLUMNS * WIDTH, i / SHEET_COLUMNS * HEIGHT, WIDTH, HEIGHT, pictures.get(i), 0, WIDTH);
        }
        ImageIO.write(sheet, "png", file.toFile());
    }

    private static boolean areAlike(int one, int other) {
        return IntStream.of(0, 8, 16)
                .allMatch(shift -> Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)) <= TOLERANCE);
    }

    private static double share(IntPredicate test) {
        return (double) IntStream.range(0, WIDTH * HEIGHT).filter(test).count() / (WIDTH * HEIGHT);
    }
}
