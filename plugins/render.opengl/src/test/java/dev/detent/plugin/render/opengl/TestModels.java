package dev.detent.plugin.render.opengl;

import dev.detent.assets.AssetLoader;
import dev.detent.assets.Image;
import dev.detent.assets.LoadContext;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.assets.Texture;
import java.nio.ByteBuffer;
import java.util.Set;
import org.joml.Matrix4f;

/** Makes a square from -1 to 1 that faces +Z, with the material that its empty file is named after. */
public final class TestModels implements AssetLoader {
    /** Red and green above, blue and clear white below. */
    private static final int[] QUARTERS = {0xff0000ff, 0x00ff00ff, 0x0000ffff, 0xffffff00};

    @Override
    public Set<String> extensions() {
        return Set.of("square");
    }

    @Override
    public Model loadModel(LoadContext context) {
        Mesh.Builder mesh = Mesh.builder(-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0)
                .texCoords(0, 1, 1, 1, 1, 0, 0, 0)
                .indices(0, 1, 2, 0, 2, 3);
        Material.Builder material = Material.builder();
        Matrix4f transform = new Matrix4f();
        switch (context.file().getFileName().toString().replace(".square", "")) {
            case "textured" -> material.baseColorTexture(quarters());
            case "masked" -> material.baseColorTexture(quarters()).alphaMode(Material.AlphaMode.MASK);
            case "painted" -> mesh.colors(0, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1);
            case "twoSided" -> material.doubleSided(true);
            case "metal" -> material.metallic(1).roughness(0);
            case "mirrored" -> transform.scale(-1, 1, 1);
            default -> material.metallic(0);
        }
        return Model.builder().add(mesh.build(), material.build(), transform).build();
    }

    private static Texture quarters() {
        ByteBuffer rgba = ByteBuffer.allocate(16);
        rgba.asIntBuffer().put(QUARTERS);
        return Texture.of(Image.ofRgba(2, 2, rgba)).withSmoothing(false);
    }
}
