package dev.detent.render.batch;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.render.Batch;
import dev.detent.render.batch.TransparentSubBatch.TriangleSubset;
import java.util.EnumMap;
import java.util.Map;

/** The unit that transparency sorting orders for each instance of a batch: the whole mesh, or one island of it. */
public final class TransparentPiece {
    private final InstanceBatch batch;
    private final Mesh mesh;
    private final SortedTransparentMesh sortedMesh;
    private final Map<TriangleSubset, Batch> subBatches = new EnumMap<>(TriangleSubset.class);

    TransparentPiece(InstanceBatch batch, Mesh mesh, SortedTransparentMesh sortedMesh) {
        this.batch = batch;
        this.mesh = mesh;
        this.sortedMesh = sortedMesh;
    }

    /** The convex hull that the sorter uses in place of the triangles. For a deformed mesh, it is the pose's box. */
    public ApproximateHull hull() {
        return batch.isDeformed() ? ApproximateHull.UNIT_BOX : sortedMesh.hull();
    }

    /** Whether it has any inward triangles, or any outward ones. {@link TriangleDrawOrder} defines the terms. */
    public boolean hasSide(boolean inward) {
        // A pose can turn any triangle round, so a deformed mesh is drawn whole, as one side.
        return batch.isDeformed() ? !inward : sortedMesh.hasSide(inward);
    }

    /** The batch that draws some of its triangles. That is the original batch if its mesh needs no change. */
    public Batch subBatch(TriangleSubset triangles) {
        Batch subBatch = subBatches.get(triangles);
        if (subBatch == null) {
            subBatch = createSubBatch(triangles);
            subBatches.put(triangles, subBatch);
        }
        return subBatch;
    }

    private Batch createSubBatch(TriangleSubset triangles) {
        Mesh sorted = sortedMesh.sorted(mesh, triangles);
        if (sorted.equals(batch.mesh())) {
            return batch;
        }
        Material material = sorted.equals(mesh) ? batch.material() : batch.oneSidedMaterial();
        TransparentSubBatch subBatch = new TransparentSubBatch(batch, sorted, material);
        batch.subBatches().add(subBatch);
        return subBatch;
    }
}
