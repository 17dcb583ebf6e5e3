package dev.detent.plugin.gameplay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.engine.Engine;
import dev.detent.world.InputFeed;
import dev.detent.world.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExampleScenesTest {
    static List<Path> scenes() throws IOException {
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("detent.root"), "examples"))) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void anExampleKeepsToItsDeclarationsAndHasNoAmbiguity(Path scene) {
        try (Engine engine =
                Engine.builder().scene(scene).workers(0).checkAccess(true).build()) {
            engine.service(InputFeed.class).press(Key.W);
            engine.runFrames(20, 60);

            assertThat(engine.plan().functions())
                    .anyMatch(function -> function.spec().access().isPresent());
            assertThat(engine.plan().ambiguities()).isEmpty();
        }
    }
}
