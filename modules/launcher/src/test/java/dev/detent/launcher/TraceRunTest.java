package dev.detent.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.json.JsonReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TraceRunTest {
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    @Test
    void aTraceShowsRenderingInTheFramesAndAfterThem() throws IOException {
        assertThat(run("wait", "--screenshot=" + folder.resolve("last.png"))).isZero();

        assertThat(text()).containsPattern("trace +.*trace.json");
        assertThat(names()).contains("presentation", "render: drawing", "physics.start", "render: picture");
    }

    @Test
    void aRunThatFailsStillLeavesItsTrace() throws IOException {
        assertThat(run("wait,crash")).isEqualTo(1);

        assertThat(text()).contains("the trace up to the failure is in", "the display went away");
        assertThat(names().filter("frame"::equals)).hasSize(2);
    }

    private int run(String script, String... flags) throws IOException {
        Path scene = Files.writeString(folder.resolve("scene.json"), """
                { "format": 1, "rate": "display",
                  "plugins": { "render": { "title": "%s" } } }""".formatted(script));
        List<String> words = new ArrayList<>(List.of(flags));
        words.addAll(List.of(scene.toString(), "--window", "--renderer=plain", "--size=4x3", "--frames=3"));
        words.add("--trace=" + folder.resolve("trace.json"));
        PrintStream text = new PrintStream(output, true, StandardCharsets.UTF_8);
        return Launcher.run(words, text, text);
    }

    private Stream<String> names() {
        return JsonReader.read(folder.resolve("trace.json")).get("traceEvents").items().stream()
                .map(event -> event.get("name").asString());
    }

    private String text() {
        return output.toString(StandardCharsets.UTF_8);
    }
}
