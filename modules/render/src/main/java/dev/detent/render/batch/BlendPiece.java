package dev.detent.render.batch;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.render.Batch;
import dev.detent.render.batch.BatchView.Triangles;
import java.util.EnumMap;
import java.util.Map;

/** What is put in blending order of each instance of a see-through batch: its whole mesh, or one island of that. */
public final class BlendPiece {
    private final InstanceBatch batch;
    private final int index;
    private final Mesh mesh;
    private final BlendMesh blendMesh;
    private final Map<Triangles, Batch> views = new EnumMap<>(Triangles.class);

    BlendPiece(InstanceBatch batch, int index, Mesh mesh, BlendMesh blendMesh) {
        this.batch = batch;
        this.index = index;
        this.mesh = mesh;
        this.blendMesh = blendMesh;
    }

    /** The shape round it. */
    public ConvexHull hull() {
        return blendMesh.hull();
    }

    /** Whether it has inward triangles, or outward ones, as {@link TriangleOrder} tells them apart. */
    public boolean hasSide(boolean inward) {
        return blendMesh.has(inward);
    }

    /** What to draw for some of its triangles. It is the batch itself if they are all, and in order already. */
    public Batch view(Triangles triangles) {
        Batch view = views.get(triangles);
        if (view == null) {
            view = newView(triangles);
            views.put(triangles, view);
        }
        return view;
    }

    private Batch newView(Triangles triangles) {
        Mesh sorted = blendMesh.sorted(mesh, triangles);
        if (sorted.equals(batch.mesh())) {
            return batch;
        }
        Material material = sorted.equals(mesh) ? batch.material() : batch.oneSidedMaterial();
        BatchView view = new BatchView(batch, sorted, material, index == 0 && triangles != Triangles.INWARD);
        batch.views().add(view);
        return view;
    }
}
