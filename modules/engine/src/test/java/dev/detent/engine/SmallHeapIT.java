package dev.detent.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.plugin.InputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A heap far below what these files would take is enough to refuse them. */
class SmallHeapIT {
    @TempDir
    Path folder;

    private Path scene(String name, String actors) throws IOException {
        return Files.writeString(
                folder.resolve(name), ("{'format': 1, 'actors': [" + actors + "]}").replace('\'', '"'));
    }

    @Test
    void eachFileGetsOneLineThatNamesTheLimitOrTheHeap() throws IOException {
        String million = "'name': 'a', 'repeat': {'count': [100, 100, 100]}";
        List<Path> scenes = List.of(
                scene("listed", "{},".repeat(1_000_001)),
                scene("nested", "{" + million + ", 'children': [{" + million + "}]}"),
                scene(
                        "edges",
                        "{" + million + ", 'components': [{'type': 'probe', 'tick': {'after': [" + "'b/c',".repeat(5)
                                + "]}}]}"),
                scene("foreseen", "{" + million + "}"),
                scene("filled", "{'name': '" + "a".repeat(250) + "', 'repeat': {'count': [100, 100, 7]}}"));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx24m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "--class-path=" + System.getProperty("java.class.path"),
                Loader.class.getName()));
        scenes.forEach(scene -> command.add(scene.toString()));

        Process child = new ProcessBuilder(command).start();

        assertThat(new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8).lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("listed:1:3000026: ", "limit of 1000000 actors"),
                        line -> assertThat(line).contains("nested:1:26: ", "limit of 1000000 actors"),
                        line -> assertThat(line).contains("edges:1:26: ", "limit of 4000000 prerequisites"),
                        line -> assertThat(line).contains("foreseen:1:1: this needs more memory", "-Xmx"),
                        line -> assertThat(line).contains("filled: this needs more memory", "-Xmx"));
    }

    static final class Loader {
        public static void main(String[] scenes) {
            for (String scene : scenes) {
                try {
                    Engine.builder().workers(0).scene(Path.of(scene)).build().close();
                } catch (InputException e) {
                    System.out.println(e.getMessage());
                }
            }
        }
    }
}
