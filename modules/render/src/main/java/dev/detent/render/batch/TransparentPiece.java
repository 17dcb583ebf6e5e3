package dev.detent.render.batch;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.render.Batch;
import dev.detent.render.batch.TransparentSubBatch.TriangleSubset;
import java.util.EnumMap;
import java.util.Map;

/** What is put in blending order of each instance of a see-through batch: its whole mesh, or one island of that. */
public final class TransparentPiece {
    private final InstanceBatch batch;
    private final int index;
    private final Mesh mesh;
    private final SortedTransparentMesh sortedMesh;
    private final Map<TriangleSubset, Batch> subBatches = new EnumMap<>(TriangleSubset.class);

    TransparentPiece(InstanceBatch batch, int index, Mesh mesh, SortedTransparentMesh sortedMesh) {
        this.batch = batch;
        this.index = index;
        this.mesh = mesh;
        this.sortedMesh = sortedMesh;
    }

    /** The shape round it. */
    public ApproximateHull hull() {
        return sortedMesh.hull();
    }

    /** Whether it has inward triangles, or outward ones, as {@link TriangleDrawOrder} tells them apart. */
    public boolean hasSide(boolean inward) {
        return sortedMesh.hasSide(inward);
    }

    /** What to draw for some of its triangles. It is the batch itself if they are all, and in order already. */
    public Batch subBatch(TriangleSubset triangles) {
        Batch view = subBatches.get(triangles);
        if (view == null) {
            view = createSubBatch(triangles);
            subBatches.put(triangles, view);
        }
        return view;
    }

    private Batch createSubBatch(TriangleSubset triangles) {
        Mesh sorted = sortedMesh.sorted(mesh, triangles);
        if (sorted.equals(batch.mesh())) {
            return batch;
        }
        Material material = sorted.equals(mesh) ? batch.material() : batch.oneSidedMaterial();
        TransparentSubBatch view =
                new TransparentSubBatch(batch, sorted, material, index == 0 && triangles != TriangleSubset.INWARD);
        batch.subBatches().add(view);
        return view;
    }
}
