package dev.detent.testkit.render;

import dev.detent.assets.AssetLoader;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.render.RenderBackend;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/**
 * Builds small scenes and renders them with the backend under test. An actor is given as the members of its JSON
 * object, written with single quotes.
 */
public final class RenderFixture implements AutoCloseable {
    static final int SIZE = 100;
    static final int BACKGROUND = 0x203040;

    private final RenderBackend backend;
    private final ReusedRenderer reusedRenderer;
    private final InMemoryModelLoader models = new InMemoryModelLoader();

    /** It opens no renderer until one is needed. */
    public RenderFixture(RenderBackend backend) {
        this.backend = backend;
        reusedRenderer = new ReusedRenderer(backend);
    }

    @Override
    public void close() {
        try (models) {
            reusedRenderer.closeRenderer();
        }
    }

    RenderBackend backend() {
        return backend;
    }

    /** The members of a mesh component that shows one mesh. */
    String model(Mesh.Builder mesh, Material.Builder material) {
        return model(mesh, material, new Matrix4f());
    }

    String model(Mesh.Builder mesh, Material.Builder material, Matrix4fc transform) {
        return model(
                Model.builder().add(mesh.build(), material.build(), transform).build());
    }

    String model(Model model) {
        return "'type': 'mesh', 'file': '" + models.add(model) + "'";
    }

    /** An actor at the origin that shows {@link SceneSnippets#square} with a material. */
    String wall(Material.Builder material) {
        return SceneSnippets.atOrigin(model(SceneSnippets.square(), material));
    }

    PictureAssert render(String... actors) {
        return render(scene(List.of(actors)));
    }

    /** Renders the actors through {@link SceneSnippets#FRONT_CAMERA}. */
    PictureAssert fromFront(String... actors) {
        return render(Stream.concat(Stream.of(SceneSnippets.FRONT_CAMERA), Stream.of(actors))
                .toArray(String[]::new));
    }

    /** The caller closes the engine. */
    Engine start(String... actors) {
        return scene(List.of(actors)).build();
    }

    PictureAssert render(Engine.Builder scene) {
        try (Engine engine = scene.build()) {
            return PictureAssert.capture(engine);
        }
    }

    Engine.Builder scene(List<String> actors) {
        return scene("'background': '#%06x'".formatted(BACKGROUND), actors);
    }

    /** A scene with extra top-level keys. Each actor's name is its index in the list. */
    Engine.Builder scene(String keys, List<String> actors) {
        String named = IntStream.range(0, actors.size())
                .mapToObj(i -> "{'name': '" + i + "', " + actors.get(i) + "}")
                .collect(Collectors.joining(","));
        String scene = "{'format': 1, %s, 'actors': [%s]}".formatted(keys, named);
        return Engine.builder()
                .sceneText(scene.replace('\'', '"'), models.folder().resolve("scene.json"))
                .provider(RenderBackend.class, reusedRenderer)
                .provider(AssetLoader.class, models)
                .setting("render", "backend", Data.of(ReusedRenderer.ID))
                .setting("render", "width", Data.of(SIZE))
                .setting("render", "height", Data.of(SIZE))
                .workers(0);
    }
}
