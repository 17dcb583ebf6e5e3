package dev.detent.plugin.render.opengl;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.render.Batch;
import dev.detent.render.gpu.Residents;
import java.util.List;
import java.util.function.Consumer;

/** The GPU's copies of a snapshot's batches, and of all that they use. */
final class Geometry {
    private final Uploads uploads = new Uploads();
    private final Textures textures;
    private final Residents<Mesh, GpuMesh> meshes = new Residents<>(mesh -> new GpuMesh(mesh, uploads), GpuMesh::free);
    private final Residents<Material, GpuMaterial> materials;
    private final Residents<Batch, GpuBatch> batches;

    Geometry(Consumer<String> warnings) {
        textures = new Textures(uploads, warnings);
        materials = new Residents<>(material -> new GpuMaterial(material, textures, uploads), GpuMaterial::free);
        batches = new Residents<>(
                batch -> new GpuBatch(batch, meshes.use(batch.mesh()), materials.use(batch.material()), uploads),
                GpuBatch::free);
    }

    void update(List<Batch> current) {
        for (Batch batch : current) {
            meshes.use(batch.mesh());
            materials.use(batch.material()).keepImages();
            batches.use(batch).update();
        }
    }

    GpuBatch of(Batch batch) {
        return batches.use(batch);
    }

    /** Frees what this frame did not have. */
    void sweep() {
        batches.sweep();
        materials.sweep();
        meshes.sweep();
        textures.sweep();
    }

    int objects() {
        return GpuBatch.OBJECTS * batches.size() + GpuMesh.OBJECTS * meshes.size() + materials.size() + textures.size();
    }

    long uploadedBytes() {
        return uploads.bytes();
    }
}
