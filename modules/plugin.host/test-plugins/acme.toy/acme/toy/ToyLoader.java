package acme.toy;

import dev.detent.assets.AssetLoader;
import dev.detent.assets.LoadContext;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Set;
import org.joml.Matrix4f;

/** A file has one triangle for each of its bytes. */
public final class ToyLoader implements AssetLoader {
    @Override
    public Set<String> extensions() {
        return Set.of("toy");
    }

    @Override
    public Model loadModel(LoadContext context) throws IOException {
        Mesh triangle = Mesh.builder(0, 0, 0, 1, 0, 0, 0, 1, 0).build();
        Model.Builder model = Model.builder();
        for (long i = Files.size(context.file()); i > 0; i--) {
            model.add(triangle, Material.builder().build(), new Matrix4f());
        }
        return model.build();
    }
}
