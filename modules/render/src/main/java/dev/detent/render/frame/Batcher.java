package dev.detent.render.frame;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.render.component.MeshComponent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;

/** Sorts the parts of all shown meshes into batches. */
final class Batcher {
    private final Map<Key, InstanceBatch> batches = new LinkedHashMap<>();
    private final Matrix4f pose = new Matrix4f();
    private final Matrix4f placed = new Matrix4f();

    private record Key(Mesh mesh, Material material, boolean unlit, boolean mirrored) {}

    List<InstanceBatch> batch(List<MeshComponent> meshes) {
        batches.values().forEach(InstanceBatch::clear);
        for (MeshComponent mesh : meshes) {
            if (mesh.actor().level().isVisible()) {
                mesh.actor().drawnMatrix(pose);
                for (Model.Part part : mesh.parts()) {
                    add(part, mesh.look());
                }
            }
        }
        batches.values().removeIf(batch -> batch.count() == 0);
        return List.copyOf(batches.values());
    }

    private void add(Model.Part part, MeshComponent.Look look) {
        pose.mul(part.transform(), placed);
        if (!placed.isFinite() || part.mesh().triangleCount() == 0) {
            return;
        }
        Key key = new Key(part.mesh(), part.material(), look.unlit(), placed.determinant3x3() < 0);
        InstanceBatch batch = batches.get(key);
        if (batch == null) {
            Material material =
                    key.unlit() ? key.material().toBuilder().unlit(true).build() : key.material();
            batch = new InstanceBatch(key.mesh(), material, key.mirrored(), look.convex());
            batches.put(key, batch);
        }
        batch.add(placed, look.color());
    }
}
