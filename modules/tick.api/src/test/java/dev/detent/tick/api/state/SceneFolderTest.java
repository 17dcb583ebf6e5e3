package dev.detent.tick.api.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SceneFolderTest {
    private final SceneFolder scene = new SceneFolder(Path.of("game"), true);

    @Test
    void aNameLeadsIntoTheFolder() {
        assertThat(scene.read(naming("my models/..a.glb"), "file"))
                .isEqualTo(Path.of("game", "my models", "..a.glb").toAbsolutePath());
    }

    @Test
    void noNameLeadsOutOfIt() {
        for (String name : List.of(
                "",
                "..",
                "../a.glb",
                "a/../../b.glb",
                "/a.glb",
                "a//b.glb",
                "..\\a.glb",
                "C:a.glb",
                ".. /a.glb",
                "a\0.glb")) {
            assertThatThrownBy(() -> scene.read(naming(name), "file"))
                    .as(name)
                    .hasMessage("it names a file outside the scene's folder");
        }
    }

    private static SaveReader naming(String name) {
        return (SaveReader) Proxy.newProxyInstance(
                SaveReader.class.getClassLoader(),
                new Class<?>[] {SaveReader.class},
                (reader, method, arguments) ->
                        method.getName().equals("text") ? name : new IllegalArgumentException((String) arguments[0]));
    }
}
