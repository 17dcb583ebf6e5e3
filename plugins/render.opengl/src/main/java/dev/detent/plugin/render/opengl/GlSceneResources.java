package dev.detent.plugin.render.opengl;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.render.Batch;
import dev.detent.render.gpu.Residents;
import java.util.List;
import java.util.function.Consumer;

/** The OpenGL copies of a snapshot's batches, meshes, materials and textures. */
final class GlSceneResources {
    private final GlUploader uploader = new GlUploader();
    private final GlTextureCache textures;
    private final Residents<Mesh, GlMesh> meshes = new Residents<>(mesh -> new GlMesh(mesh, uploader), GlMesh::free);
    private final Residents<Material, GlMaterial> materials;
    private final Residents<Batch, GlBatch> batches;

    GlSceneResources(Consumer<String> warnings) {
        textures = new GlTextureCache(uploader, warnings);
        materials = new Residents<>(material -> new GlMaterial(material, textures, uploader), GlMaterial::free);
        batches = new Residents<>(
                batch -> new GlBatch(batch, meshes.use(batch.mesh()), materials.use(batch.material()), uploader),
                GlBatch::free);
    }

    void update(List<Batch> current) {
        for (Batch batch : current) {
            meshes.use(batch.mesh());
            materials.use(batch.material()).keepImages();
            batches.use(batch).update();
        }
    }

    GlBatch batch(Batch batch) {
        return batches.use(batch);
    }

    /** Frees the copies that this frame did not use. */
    void sweep() {
        batches.sweep();
        materials.sweep();
        meshes.sweep();
        textures.sweep();
    }

    int residentObjects() {
        return GlBatch.OBJECTS * batches.size() + GlMesh.OBJECTS * meshes.size() + materials.size() + textures.size();
    }

    long uploadedBytes() {
        return uploader.uploadedBytes();
    }
}
