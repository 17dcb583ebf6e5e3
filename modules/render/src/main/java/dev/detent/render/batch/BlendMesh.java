package dev.detent.render.batch;

import dev.detent.assets.Mesh;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A see-through mesh with its triangles in {@link TriangleOrder}. The back of a double-sided triangle becomes a
 * triangle of its own, since it belongs elsewhere in that order.
 *
 * <p>It holds no reference to the original, so that it can be cached for as long as that lives.
 */
final class BlendMesh {
    /** Each island of each instance is a draw, so a batch that would have more is ordered by whole meshes. */
    static final int MAX_ISLANDS = 256;

    private final ConvexHull hull;
    private final Map<BatchView.Triangles, Mesh> sides = new EnumMap<>(BatchView.Triangles.class);
    private @Nullable Mesh sorted;
    private int inward;
    private int outward;
    private List<Island> islands = List.of();

    record Island(Mesh mesh, BlendMesh blendMesh) {}

    static BlendMesh of(Mesh mesh, boolean doubleSided, boolean convex) {
        boolean comparesPairs = !convex && mesh.triangleCount() <= TriangleOrder.MAX_COMPARED;
        BlendMesh whole = new BlendMesh(mesh, doubleSided, convex, comparesPairs);
        if (!convex) {
            whole.islands = MeshIslands.of(mesh, MAX_ISLANDS).stream()
                    .map(island -> new Island(island, new BlendMesh(island, doubleSided, false, comparesPairs)))
                    .toList();
        }
        return whole;
    }

    private BlendMesh(Mesh mesh, boolean doubleSided, boolean convex, boolean comparesPairs) {
        hull = new ConvexHull(mesh);
        outward = mesh.triangleCount();
        if (doubleSided || !convex) {
            sort(mesh, doubleSided, comparesPairs);
        }
    }

    /** Empty unless it can be split. */
    List<Island> islands() {
        return islands;
    }

    ConvexHull hull() {
        return hull;
    }

    boolean has(boolean inwardSide) {
        return (inwardSide ? inward : outward) > 0;
    }

    /** Some triangles of the original, in order. Unless that is the original itself, its back faces must be culled. */
    Mesh sorted(Mesh original, BatchView.Triangles triangles) {
        Mesh all = sorted == null ? original : sorted;
        if (triangles == BatchView.Triangles.ALL) {
            return all;
        }
        return sides.computeIfAbsent(triangles, side -> {
            int[] corners = corners(all);
            return side == BatchView.Triangles.INWARD
                    ? copy(all, false, Arrays.copyOfRange(corners, 0, 3 * inward))
                    : copy(all, false, Arrays.copyOfRange(corners, 3 * inward, corners.length));
        });
    }

    private void sort(Mesh mesh, boolean doubleSided, boolean comparesPairs) {
        int[] fronts = corners(mesh);
        int[] corners = new int[doubleSided ? 2 * fronts.length : fronts.length];
        // Read backwards, the fronts are wound the other way.
        Arrays.setAll(corners, i -> fronts[i < fronts.length ? i : corners.length - 1 - i]);
        TriangleOrder order = new TriangleOrder(mesh.positions(), corners, hull);
        if (order.isFlat()) {
            return;
        }
        if (comparesPairs) {
            order.comparePairs();
        }
        inward = order.inwardCount();
        outward = corners.length / 3 - inward;
        int[] indices = new int[corners.length];
        Arrays.setAll(indices, i -> {
            int corner = 3 * order.at(i / 3) + i % 3;
            return corners[corner] + (corner < fronts.length ? 0 : mesh.vertexCount());
        });
        sorted = Arrays.equals(indices, fronts) ? null : copy(mesh, doubleSided, indices);
    }

    private static int[] corners(Mesh mesh) {
        int[] corners = new int[3 * mesh.triangleCount()];
        mesh.indices().get(corners);
        return corners;
    }

    /** With backs, every vertex comes a second time, turned round so that it is lit as a back face is. */
    private static Mesh copy(Mesh mesh, boolean backs, int[] indices) {
        Mesh.Builder copy = Mesh.builder(values(mesh.positions(), backs, 1))
                .normals(values(mesh.normals(), backs, -1))
                .tangents(values(mesh.tangents(), backs, -1))
                .colors(values(mesh.colors(), backs, 1))
                .indices(indices);
        for (int set = 0; set < Mesh.TEX_COORD_SETS; set++) {
            copy.texCoordSet(set, values(mesh.texCoords(set), backs, 1));
        }
        return copy.build();
    }

    private static float[] values(FloatBuffer fronts, boolean backs, float backSign) {
        int count = fronts.remaining();
        float[] values = new float[backs ? 2 * count : count];
        fronts.get(values, 0, count);
        for (int i = count; i < values.length; i++) {
            values[i] = backSign * values[i - count];
        }
        return values;
    }
}
