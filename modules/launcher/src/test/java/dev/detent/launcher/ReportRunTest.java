package dev.detent.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.render.Rendering;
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

class ReportRunTest {
    private static final String PNG_DATA = "\"png\": \"iVBOR";

    private final ByteArrayOutputStream output = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    @Test
    void aHeadlessReportStartsARendererForItsPicture() throws IOException {
        assertThat(run("", "--frames=3")).isZero();

        assertThat(output.toString(StandardCharsets.UTF_8)).containsPattern("report +.*report.html");
        assertThat(page()).contains(PNG_DATA, "was the slowest", "physics.step");
    }

    @Test
    void withNoRendererAndNoFramesThePageSaysSo() throws IOException {
        assertThat(run("", "--frames=0", "--renderer=none")).isZero();

        assertThat(page())
                .contains("this run had no renderer", "There is nothing to time")
                .doesNotContain(PNG_DATA);
    }

    @Test
    void aRunThatFailsStillLeavesItsReport() throws IOException {
        assertThat(run("wait,crash", "--window", "--renderer=plain", "--frames=3"))
                .isEqualTo(1);

        assertThat(output.toString(StandardCharsets.UTF_8)).contains("the report up to the failure is in");
        assertThat(page()).contains("was the slowest");
    }

    @Test
    void aReportReplacesNoOtherOutput() throws IOException {
        assertThat(run("", "--state=" + folder.resolve("report.html"))).isEqualTo(2);

        assertThat(folder.toFile().list()).containsExactly("scene.json");
    }

    @Test
    void anOptionalRendererMayBeMissing() {
        try (Engine server = Engine.builder()
                .choosePlugins(plugin -> List.of("assets", "render").contains(plugin.id()))
                .setting("render", "backend", Data.of("optional"))
                .build()) {
            assertThat(server.service(Rendering.class).backend()).isEmpty();
        }
    }

    private int run(String script, String... flags) throws IOException {
        Path scene = Files.writeString(folder.resolve("scene.json"), """
                { "format": 1, "rate": "display",
                  "plugins": { "render": { "title": "%s" } } }""".formatted(script));
        List<String> words = new ArrayList<>(List.of(flags));
        words.addAll(List.of(scene.toString(), "--size=4x3", "--report=" + folder.resolve("report.html")));
        PrintStream text = new PrintStream(output, true, StandardCharsets.UTF_8);
        return Launcher.run(words, text, text);
    }

    private String page() throws IOException {
        return Files.readString(folder.resolve("report.html"));
    }
}
