package dev.detent.plugin.assets.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.detent.assets.LoadContext;
import dev.detent.assets.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The fixture's folder holds the scene's, "game", which has "models" and "textures". */
class SiblingFolderTest extends SquareModelFixture {
    private Path game;

    private record SceneRequest(Path file, Optional<Path> sceneFolder, List<Path> dependencies) implements LoadContext {
        @Override
        public void warn(String message) {}

        @Override
        public void dependsOn(Path other) {
            dependencies.add(other);
        }

        Model load() throws IOException {
            return new GltfLoader().loadModel(this);
        }
    }

    @BeforeEach
    void layOutGame() throws IOException {
        game = folder.resolve("game");
        Files.createDirectories(game.resolve("models"));
        Files.copy(folder.resolve("a.bin"), game.resolve("a.bin"));
        Files.copy(
                folder.resolve("a.png"),
                Files.createDirectory(game.resolve("textures")).resolve("a.png"));
        writeModel("../textures/a.png");
    }

    @Test
    void aModelUsesAnyFileOfItsSceneAndTheCacheHearsOfIt() throws IOException {
        SceneRequest request = request(game, "game/models/a.gltf");

        assertThat(request.load().parts().get(0).material().baseColorTexture()).isPresent();
        assertThat(request.dependencies()).containsOnly(game.resolve("a.bin"), game.resolve("textures/a.png"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"../../a.png", "../textures/../../a.png", "%2e%2e/%2e%2e/a.png", "..\\\\..\\\\a.png"})
    void aFileOutsideTheScenesFolderIsRefused(String uri) throws IOException {
        writeModel(uri);

        assertThatThrownBy(request(game, "game/models/a.gltf")::load)
                .hasMessageContainingAll("a.gltf:", "a file in the scene's folder or below");
    }

    @Test
    void aModelOutsideTheSceneOrWithoutOneKeepsToItsOwnFolder() {
        assertThatThrownBy(request(game.resolve("textures"), "game/models/a.gltf")::load)
                .hasMessageContaining("since the model is outside the scene's folder");
        assertRefused(new RecordingLoadContext(game.resolve("models/a.gltf")), "in the model's folder or below");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link needs a privilege there.")
    void linksWorkUnlessTheyChangeWhatTheParentFolderIs() throws IOException {
        Path alias = Files.createSymbolicLink(folder.resolve("alias"), game);
        Files.createSymbolicLink(folder.resolve("models"), game.resolve("models"));

        assertThat(request(alias, "game/models/a.gltf").load().triangleCount()).isEqualTo(2);
        assertThat(request(game, "alias/models/a.gltf").load().triangleCount()).isEqualTo(2);
        Files.createDirectory(folder.resolve("textures"));
        Files.copy(folder.resolve("a.png"), folder.resolve("textures/a.png"));
        assertThatThrownBy(request(folder, "models/a.gltf")::load).hasMessageContaining("is ambiguous");
    }

    @Test
    void anExportedModelLoads() throws IOException {
        Path scene = Path.of(System.getProperty("detent.root"), "../shared/media/exported/sibling");
        assumeTrue(Files.isDirectory(scene), "the sample models are not in ../shared/media");
        Path real = scene.toRealPath();

        Model model = request(real, real.resolve("models/sword-sibling.gltf").toString())
                .load();

        assertThat(model.parts().get(0).material().baseColorTexture()).isPresent();
    }

    private SceneRequest request(Path scene, String model) {
        return new SceneRequest(folder.resolve(model), Optional.of(scene), new ArrayList<>());
    }

    private void writeModel(String image) throws IOException {
        String json = SQUARE.replace("a.bin", "../a.bin").replace("a.png", image);
        Files.writeString(game.resolve("models/a.gltf"), json.replace('\'', '"'));
    }
}
