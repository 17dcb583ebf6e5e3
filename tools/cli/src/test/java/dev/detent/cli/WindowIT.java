package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.detent.engine.Recording;
import dev.detent.json.JsonReader;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real windows, judged by what is on the screen. With no window manager they open at its top left. */
@EnabledOnOs(OS.LINUX)
class WindowIT {
    private static final int SKY = 0x2040C0;
    private static final int ORANGE = 0xFF8000;
    private static final int DESKTOP = 0;

    /** A square in the upper left quarter of the view, which moves left when the camera moves right. */
    private static final String SCENE = """
            { "format": 1, "background": "#2040c0", "plugins": { "render": { "title": "Café" } }, "actors": [
              { "name": "square", "position": [-2, 2, 0], "components": [
                { "type": "mesh", "box": [4, 4, 0.1], "color": "#ff8000", "unlit": true } ] },
              { "name": "eye", "position": [0, 0, 5],
                "components": [ { "type": "camera" }, { "type": "fly" } ] } ] }""";

    /** The layer's messages come as warnings, of which there must be none. */
    private static final Map<String, String> VALIDATION = Map.of("DETENT_JAVA_OPTS", "-Ddetent.vulkan.validation=true");

    @TempDir
    static Path folder;

    private static Desktop desktop;

    @BeforeAll
    static void startDesktop() throws IOException {
        Files.writeString(folder.resolve("scene.json"), SCENE);
        desktop = Desktop.isInstalled() ? new Desktop(folder) : null;
    }

    @AfterAll
    static void stopDesktop() throws InterruptedException {
        if (desktop != null) {
            desktop.close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"opengl", "vulkan", "software"})
    void aWindowShowsTheSceneFollowsAResizeAndTakesAKeyAndTheMouse(String renderer) throws Exception {
        String words = "run scene.json --window --fps 30 --size 160x120 --screenshot last.png --renderer " + renderer;
        try (Running run = new Running(folder, onDesktop(VALIDATION), words)) {
            run.await("the first frame", () -> showsTheSquare(160, 120));
            assertThat(desktop.rgb(200, 150)).isEqualTo(DESKTOP);
            String window = desktop.xdotool("search --onlyvisible --name ^Caf");

            desktop.xdotool("windowsize " + window + " 320 200");
            run.await("a larger frame", () -> showsTheSquare(320, 200));

            desktop.xdotool("windowfocus --sync " + window + " keydown d");
            run.await("the square move left", () -> desktop.rgb(150, 90) == SKY);
            desktop.xdotool("keyup d mousemove 160 100 mousedown 3");
            run.await("the view turn back to the square", () -> turnLeft() && desktop.rgb(160, 95) == ORANGE);
            desktop.xdotool("mouseup 3");

            Outcome outcome = run.terminate();
            assertNoWarningButSlowness(outcome);
            assertThat(outcome.out()).containsPattern("renderer +" + renderer);
            BufferedImage last = ImageIO.read(folder.resolve("last.png").toFile());
            assertThat(List.of(last.getWidth(), last.getHeight(), last.getRGB(319, 199) & 0xFFFFFF))
                    .containsExactly(320, 200, SKY);
        }
    }

    @Test
    void theFullscreenFlagFillsTheScreenAndStaysOutOfARecording() throws Exception {
        String words = "run scene.json --fullscreen --fps 30 --size 160x120 --set render.samples=1 --record full.rec";
        try (Running run = new Running(folder, onDesktop(Map.of()), words)) {
            run.await("a picture on the whole screen", () -> showsTheSquare(640, 480));

            assertNoWarningButSlowness(run.terminate());
        }
        assertThat(Files.readString(folder.resolve("full.rec"), StandardCharsets.ISO_8859_1))
                .contains("samples")
                .doesNotContain("fullscreen");
    }

    @Test
    void aGameEntersAndLeavesFullScreenModeOnEveryRenderer() throws Exception {
        Path output = folder.resolve("fullscreen.out");
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        FullscreenGame.class.getName(),
                        folder.resolve("scene.json").toString(),
                        "opengl",
                        "vulkan",
                        "software")
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().putAll(onDesktop(Map.of()));
        Process game = builder.start();
        try {
            assertThat(game.waitFor(2, TimeUnit.MINUTES)).as("the game ends").isTrue();
        } finally {
            game.destroyForcibly();
        }

        String printed = Files.readString(output);
        assumeTrue(!printed.contains("apt install"), printed);
        assertThat(printed).contains("opengl: 640x480, 64x48", "vulkan: 640x480, 64x48", "software: 640x480, 64x48");
    }

    @Test
    void lanternPlayedAtAnUnevenRateAndThenKilledReplaysHeadlessToTheSameDigests() throws Exception {
        Files.copy(Lantern.JAR, folder.resolve("lantern.jar"));
        Files.copy(
                Lantern.SCENE, Files.createDirectory(folder.resolve("lantern")).resolve("scene.json"));
        Files.copy(Lantern.SCENE.resolveSibling("bindings.json"), folder.resolve("lantern/bindings.json"));
        Path recording = folder.resolve("played.rec");
        String words = "run lantern/scene.json --plugins lantern.jar --window --size 160x120 --set render.samples=1"
                + " --record played.rec";
        long framesBeforeTheKill;
        try (Running run = new Running(folder, onDesktop(Map.of()), words)) {
            run.await("the first frames", () -> framesIn(recording) > 3);
            desktop.xdotool("windowfocus --sync " + desktop.xdotool("search --onlyvisible --name ^Lantern"));
            Random random = new Random(1);
            for (String move : List.of(
                    "key Return", "keydown w", "mousemove_relative 25 3", "key space", "click 1", "keyup w key f")) {
                desktop.xdotool(move);
                run.stall(random.nextInt(10, 150));
                long until = framesIn(recording) + 12;
                run.await("more frames", () -> framesIn(recording) >= until);
            }
            framesBeforeTheKill = framesIn(recording);
            run.kill();
        }
        long frames = framesIn(recording);

        Outcome replay = Lantern.replay(recording, "--state=" + folder.resolve("played.json"));

        assertThat(frames).isGreaterThanOrEqualTo(framesBeforeTheKill);
        assertThat(replay.success()).contains(frames + " of " + frames + " frames");
        assertThat(replay.err()).contains("did not end in order").hasLineCount(1);
        Data hero = JsonReader.read(folder.resolve("played.json")).get("actors").get("hero");
        assertThat(hero.get("position").asFloats(3)[2])
                .as("the hero has walked on from 1.5")
                .isLessThan(0.5f);
    }

    @Test
    void withNoOpenGlTheDefaultRendererIsVulkanAndSaysSo() throws Exception {
        // Mesa then offers no more than this version.
        Map<String, String> oldOpenGl = onDesktop(Map.of("MESA_GL_VERSION_OVERRIDE", "2.1"));
        try (Running run = new Running(folder, oldOpenGl, "run scene.json --window --size 16x16 --frames 0")) {
            Outcome outcome = run.outcome();
            assumeTrue(!outcome.err().contains("mesa-vulkan-drivers"), outcome.err());

            assertThat(outcome.success()).containsPattern("renderer +vulkan").contains("passed over opengl");
            assertThat(outcome.err()).contains("drawing with vulkan", "OpenGL 3.3", "apt install libgl1");
        }
    }

    @Test
    void aWaylandSessionThatIsGoneLeavesTheWindowToX11() throws Exception {
        Map<String, String> stale = onDesktop(
                Map.of("XDG_SESSION_TYPE", "wayland", "WAYLAND_DISPLAY", "gone", "XDG_RUNTIME_DIR", folder.toString()));
        try (Running run = new Running(folder, stale, "run scene.json --window --size 16x16 --frames 0")) {
            Outcome outcome = run.outcome();
            assumeTrue(!outcome.err().contains("libgl1"), outcome.err());

            assertThat(outcome.success()).contains("in a window");
        }
    }

    @Test
    void withNoDisplayItSaysWhatToInstall() throws Exception {
        try (Running run =
                new Running(folder, Map.of("DISPLAY", "", "WAYLAND_DISPLAY", ""), "run scene.json --window")) {
            Outcome outcome = run.outcome();

            assertThat(outcome.code()).isEqualTo(2);
            assertThat(outcome.err())
                    .contains("there is no display", "apt install xvfb")
                    .doesNotContain("\tat ");
        }
    }

    private static Map<String, String> onDesktop(Map<String, String> more) {
        assumeTrue(desktop != null, "Windows are tested under Xvfb; apt install xvfb xdotool.");
        Map<String, String> environment = new HashMap<>(desktop.environment());
        environment.putAll(more);
        return environment;
    }

    /** The square's corner is at the centre, and the sky reaches the far corner. */
    private static boolean showsTheSquare(int width, int height) {
        int x = width / 2;
        int y = height / 2;
        return desktop.rgb(x - 5, y - 5) == ORANGE
                && desktop.rgb(x + 5, y - 5) == SKY
                && desktop.rgb(x - 5, y + 5) == SKY
                && desktop.rgb(width - 1, height - 1) == SKY;
    }

    private static long framesIn(Path recording) {
        try {
            return Recording.read(recording).frames();
        } catch (InputException notStarted) {
            return -1;
        }
    }

    private static boolean turnLeft() {
        try {
            return desktop.xdotool("mousemove_relative -- -10 0").isEmpty();
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    /** Whether a game keeps up depends on what else the machine does. */
    private static void assertNoWarningButSlowness(Outcome outcome) {
        assertThat(outcome.err().lines()).allMatch(line -> line.contains("the game runs slow"));
    }
}
