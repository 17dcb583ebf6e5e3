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
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** Starts engines on the backend under test. An actor is the members of its JSON object, with single quotes. */
public final class Studio implements AutoCloseable {
    static final int SIZE = 100;
    static final int BACKGROUND = 0x203040;

    private final RenderBackend backend;
    private final Loan loan;
    private final ModelShelf shelf = new ModelShelf();

    /** It opens no renderer until one is needed. */
    public Studio(RenderBackend backend) {
        this.backend = backend;
        loan = new Loan(backend);
    }

    @Override
    public void close() {
        try (shelf) {
            loan.end();
        }
    }

    /** Another studio on the same backend, with a renderer of its own. */
    Studio another() {
        return new Studio(backend);
    }

    RenderBackend backend() {
        return backend;
    }

    /** The members of a mesh component that shows one mesh. */
    String model(Mesh.Builder mesh, Material.Builder material) {
        return model(mesh, material, new Matrix4f());
    }

    String model(Mesh.Builder mesh, Material.Builder material, Matrix4fc transform) {
        Model model =
                Model.builder().add(mesh.build(), material.build(), transform).build();
        return "'type': 'mesh', 'file': '" + shelf.add(model) + "'";
    }

    Shot shoot(String... actors) {
        return shoot(scene(List.of(actors)));
    }

    Shot shoot(Engine.Builder scene) {
        try (Engine engine = scene.build()) {
            return Shot.of(engine);
        }
    }

    Engine.Builder scene(List<String> actors) {
        return scene("'background': '#%06x'".formatted(BACKGROUND), actors);
    }

    /** A scene with some top-level keys. The actors are named by their places in the list. */
    Engine.Builder scene(String keys, List<String> actors) {
        String named = IntStream.range(0, actors.size())
                .mapToObj(i -> "{'name': '" + i + "', " + actors.get(i) + "}")
                .collect(Collectors.joining(","));
        String scene = "{'format': 1, %s, 'actors': [%s]}".formatted(keys, named);
        return Engine.builder()
                .sceneText(scene.replace('\'', '"'), shelf.folder().resolve("scene.json"))
                .provider(RenderBackend.class, loan)
                .provider(AssetLoader.class, shelf)
                .setting("render", "backend", Data.of(Loan.ID))
                .setting("render", "width", Data.of(SIZE))
                .setting("render", "height", Data.of(SIZE))
                .workers(0);
    }
}
