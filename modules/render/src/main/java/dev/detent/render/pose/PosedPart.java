package dev.detent.render.pose;

import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.render.Batch;
import dev.detent.render.batch.BoundingBox;
import dev.detent.render.batch.MeshBatcher;
import dev.detent.render.batch.MeshRenderOptions;
import dev.detent.render.batch.PosedInstance;
import dev.detent.render.pose.PoseLayout.PartLayout;
import org.joml.Matrix4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** One part of a {@link PosedModel}. */
final class PosedPart extends PosedInstance {
    final PosedModel model;
    final PartLayout layout;

    /** Its mesh in the model's default pose. */
    final Mesh defaultMesh;

    /** Null unless the SDK poses its vertices, and it was needed in the last picture. */
    PosedMeshes.@Nullable Entry posedMesh;

    /** From its mesh to the model's space. It is null for a skinned part, whose joints do that. */
    private final @Nullable Matrix4f inModel;

    private boolean mirrored;

    PosedPart(MeshBatcher batcher, PosedModel model, Model.Part part, MeshRenderOptions options, Vector4fc color) {
        super(batcher, model.actor, part, options, color);
        this.model = model;
        layout = model.layout.of(part);
        defaultMesh = part.mesh();
        inModel = layout.jointCount() == 0 ? new Matrix4f() : null;
    }

    @Override
    public @Nullable Batch ownBatch() {
        return posedMesh == null ? null : posedMesh.batch;
    }

    /** Takes its place in the model and its bounds from a pose that has just been sampled. */
    void follow(float[] nodeMatrices, float[] rows) {
        if (inModel == null) {
            layout.boxes().boundSkinned(rows, 4 * layout.jointRow(), 4 * layout.weightRow(), posedBox);
            return;
        }
        PoseLayout.readMatrix(nodeMatrices, layout.node(), inModel);
        if (layout.transformInNode() != null) {
            inModel.mulAffine(layout.transformInNode());
        }
        layout.boxes().boundRigid(rows, 4 * layout.weightRow(), posedBox);
    }

    /** Sets its transform in the world and, if asked to, its bounds. */
    void place(Matrix4f modelToWorld, boolean withBox, PoseScratch scratch) {
        Matrix4f transform = inModel == null ? modelToWorld : modelToWorld.mulAffine(inModel, scratch.matrix);
        setTransform(transform);
        mirrored = transform.determinant3x3() < 0;
        if (withBox) {
            BoundingBox box = scratch.box.set(posedBox, transform);
            // Animators hide a part by scaling it to nothing. A box with a NaN is culled.
            if (box.halfX + box.halfY + box.halfZ == 0) {
                box.x = Float.NaN;
            }
            setBox(box);
        }
    }

    /** Whether its transform has become mirrored or unmirrored since it joined its batch. */
    boolean isInWrongBatch() {
        return mirrored != batch().isMirrored();
    }
}
