package dev.detent.render;

import dev.detent.assets.AssetLoader;
import dev.detent.assets.LoadContext;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Set;
import org.joml.Matrix4f;

/** Reads triangles from a text file, nine numbers each. */
public final class TextModelLoader implements AssetLoader {
    @Override
    public Set<String> extensions() {
        return Set.of("txt");
    }

    @Override
    public Model loadModel(LoadContext context) throws IOException {
        String[] words = Files.readString(context.file()).split(" ");
        if (words.length % 9 != 0) {
            throw new InputException(Location.of(context.file()), "not a triangle");
        }
        float[] positions = new float[words.length];
        for (int i = 0; i < words.length; i++) {
            positions[i] = Float.parseFloat(words[i]);
        }
        boolean glass = context.file().endsWith("glass.txt");
        Material material = Material.builder()
                .alphaMode(glass ? Material.AlphaMode.BLEND : Material.AlphaMode.OPAQUE)
                .build();
        return Model.builder()
                .add(Mesh.builder(positions).build(), material, new Matrix4f())
                .build();
    }
}
