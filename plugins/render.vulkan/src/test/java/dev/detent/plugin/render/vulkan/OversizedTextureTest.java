package dev.detent.plugin.render.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.detent.assets.AssetLoader;
import dev.detent.assets.Image;
import dev.detent.assets.LoadContext;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.assets.Texture;
import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.render.Rendering;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.joml.Matrix4f;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Its model is a green triangle, whose texture is wider than any device allows. */
class OversizedTextureTest implements AssetLoader {
    private static final int WIDTH = 1 << 17;
    private static final String SCENE = """
            { "format": 1, "actors": [
              { "name": "banner", "components": [ { "type": "mesh", "file": "banner.wide", "unlit": true } ] },
              { "name": "eye", "position": [0, 0, 1], "components": [ { "type": "camera" } ] } ] }
            """;

    private final List<String> warnings = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(strings = {"opengl", "vulkan"})
    void itIsDrawnSmallerWithOneWarning(String backend, @TempDir Path folder) throws IOException {
        Files.createFile(folder.resolve("banner.wide"));
        try (Engine engine = start(backend, folder)) {
            Rendering rendering = engine.service(Rendering.class);
            rendering.draw();

            assertThat(rendering.capture().argb(8, 8)).isEqualTo(0xff00ff00);
            assertThat(warnings).singleElement().asString().contains("a texture of 131072x1 is drawn at ");
        }
    }

    private Engine start(String backend, Path folder) {
        try {
            return Engine.builder()
                    .workers(0)
                    .sceneText(SCENE, folder.resolve("scene.json"))
                    .provider(AssetLoader.class, this)
                    .setting("render", "backend", Data.of(backend))
                    .setting("render", "width", Data.of(16))
                    .setting("render", "height", Data.of(16))
                    .onWarning(warnings::add)
                    .build();
        } catch (InputException e) {
            assumeTrue(!e.getMessage().contains("is unavailable"), e.getMessage());
            throw e;
        }
    }

    @Override
    public Set<String> extensions() {
        return Set.of("wide");
    }

    @Override
    public Model loadModel(LoadContext load) {
        ByteBuffer pixels = ByteBuffer.allocate(4 * WIDTH);
        while (pixels.hasRemaining()) {
            pixels.putInt(0x00ff00ff);
        }
        Mesh mesh = Mesh.builder(-1, -1, 0, 1, -1, 0, 0, 1, 0)
                .texCoords(0, 0, 1, 0, 0, 1)
                .build();
        Material material = Material.builder()
                .baseColorTexture(Texture.of(Image.ofRgba(WIDTH, 1, pixels.flip())))
                .build();
        return Model.builder().add(mesh, material, new Matrix4f()).build();
    }
}
