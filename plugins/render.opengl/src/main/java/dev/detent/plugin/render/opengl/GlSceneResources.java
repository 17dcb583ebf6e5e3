package dev.detent.plugin.render.opengl;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.render.Batch;
import dev.detent.render.PoseBuffer;
import dev.detent.render.Snapshot;
import dev.detent.render.gpu.DeformationInputs;
import dev.detent.render.gpu.Residents;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The OpenGL copies of a snapshot's batches, meshes, materials, textures and poses. */
final class GlSceneResources {
    private final GlUploader uploader = new GlUploader();
    private final GlTextureCache textures;
    private final Residents<Mesh, GlMesh> meshes = new Residents<>(mesh -> new GlMesh(mesh, uploader), GlMesh::free);
    private final Residents<Mesh, GlDeformation> deformations =
            new Residents<>(mesh -> new GlDeformation(mesh, uploader), GlDeformation::free);
    private final Residents<PoseBuffer, GlPoses> poses =
            new Residents<>(unused -> new GlPoses(uploader), GlPoses::free);
    private final Residents<Material, GlMaterial> materials;
    private final Residents<Batch, GlBatch> batches;
    private int batchObjects;

    GlSceneResources(Consumer<String> warnings) {
        textures = new GlTextureCache(uploader, warnings);
        materials = new Residents<>(material -> new GlMaterial(material, textures, uploader), GlMaterial::free);
        batches = new Residents<>(
                batch -> new GlBatch(
                        batch,
                        meshes.use(batch.mesh()),
                        deformation(batch.mesh()),
                        materials.use(batch.material()),
                        uploader),
                GlBatch::free);
    }

    void update(Snapshot snapshot) {
        boolean anyDeformed = false;
        batchObjects = 0;
        for (Batch batch : snapshot.batches()) {
            anyDeformed |= deformation(batch.mesh()) != null;
            meshes.use(batch.mesh());
            materials.use(batch.material()).keepImages();
            GlBatch copy = batches.use(batch);
            copy.update();
            batchObjects += copy.objects();
        }
        if (anyDeformed) {
            poses.use(snapshot.poses()).update(snapshot.poses());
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
        deformations.sweep();
        poses.sweep();
        textures.sweep();
    }

    int residentObjects() {
        return batchObjects
                + GlMesh.OBJECTS * meshes.size()
                + GlDeformation.OBJECTS * deformations.size()
                + GlPoses.OBJECTS * poses.size()
                + materials.size()
                + textures.size();
    }

    long uploadedBytes() {
        return uploader.uploadedBytes();
    }

    private @Nullable GlDeformation deformation(Mesh mesh) {
        return DeformationInputs.isDeformed(mesh) ? deformations.use(mesh) : null;
    }
}
