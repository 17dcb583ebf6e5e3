package dev.detent.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowRunTest {
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    @Test
    void aWindowRunsUntilItIsClosedFollowsItsSizeAndDrawsNothingWhileMinimised() throws IOException {
        assertThat(run("wait,minimise,wait,widen,close", "--window", "--renderer=plain"))
                .isZero();

        assertThat(FakeWindows.LOG)
                .containsExactly("open window", "show 4x3", "show 8x3", "close renderer", "close window");
        assertThat(text()).containsPattern("frames +4 at the display's rate, in a window");
    }

    @Test
    void aWindowThatIsClosedWhileMinimisedGivesAScreenshotOfItsLastSize() throws IOException {
        assertThat(run("widen,minimise,close", "--window", "--screenshot=" + folder.resolve("last.png")))
                .isZero();

        assertThat(text()).contains("last.png (8x3)");
    }

    @Test
    void theDefaultRendererFallsBackToTheNextInAFreshWindowAndSaysWhy() throws IOException {
        assertThat(run("wait", "--window", "--frames=1")).isZero();

        assertThat(FakeWindows.LOG).startsWith("open window", "close window", "open window", "show 4x3");
        assertThat(text())
                .containsPattern("renderer +plain")
                .contains("drawing with plain, as opengl is unavailable")
                .contains("passed over opengl: the window system does not support OpenGL");
    }

    @ParameterizedTest
    @CsvSource({"opengl, does not support OpenGL", "none, a window needs a renderer"})
    void aRendererThatIsAskedForAndCannotServeIsBadUsage(String renderer, String message) throws IOException {
        assertThat(run("close", "--window", "--renderer=" + renderer)).isEqualTo(2);

        assertThat(text()).contains(message).hasLineCount(1);
    }

    @Test
    void aSceneCannotOpenAWindowInAHeadlessRun() throws IOException {
        assertThat(run("close", "--frames=3")).isZero();

        assertThat(FakeWindows.LOG).isEmpty();
    }

    @Test
    void aSettingThatIsRefusedOnceTheWindowIsOpenLeavesNothingOpen() throws IOException {
        assertThat(run("close", "--window", "--renderer=plain", "--set=render.statistics=true"))
                .isEqualTo(2);

        assertThat(text()).contains("lacks the capability OVERLAY");
        assertThat(FakeWindows.LOG).containsExactly("open window", "close renderer", "close window");
    }

    @Test
    void aPausedReplayRunsOneFrameForEachStep() throws IOException {
        String script = "space,wait,period,wait,wait,period,wait,wait,close";
        String file = folder.resolve("a.rec").toString();
        assertThat(run(script, "--frames=9", "--record", file)).isZero();

        assertThat(run(script, "--window", "--renderer=plain", "--replay", file))
                .isZero();

        assertThat(text()).contains("2 of 9 frames");
    }

    private int run(String script, String... flags) throws IOException {
        FakeWindows.LOG.clear();
        Path scene = Files.writeString(folder.resolve("scene.json"), """
                { "format": 1, "rate": "display",
                  "plugins": { "render": { "window": true, "title": "%s" } } }""".formatted(script));
        List<String> words = new ArrayList<>(List.of(scene.toString(), "--size=4x3", "--workers=0"));
        words.addAll(List.of(flags));
        PrintStream text = new PrintStream(output, true, StandardCharsets.UTF_8);
        return Launcher.run(words, text, text);
    }

    private String text() {
        return output.toString(StandardCharsets.UTF_8);
    }
}
