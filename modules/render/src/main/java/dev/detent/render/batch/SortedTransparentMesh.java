package dev.detent.render.batch;

import dev.detent.assets.Mesh;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A see-through mesh with its triangles in {@link TriangleDrawOrder}. The back of a double-sided triangle becomes a
 * triangle of its own, since it belongs elsewhere in that order.
 *
 * <p>It holds no reference to the original, so that it can be cached for as long as that lives.
 */
final class SortedTransparentMesh {
    /** Each island of each instance is a draw, so a batch that would have more is ordered by whole meshes. */
    static final int MAX_ISLANDS = 256;

    private final ApproximateHull hull;
    private final Map<TransparentSubBatch.TriangleSubset, Mesh> sides =
            new EnumMap<>(TransparentSubBatch.TriangleSubset.class);
    private @Nullable Mesh sorted;
    private int inwardTriangles;
    private int outwardTriangles;
    private List<SortedIsland> islands = List.of();

    record SortedIsland(Mesh mesh, SortedTransparentMesh blendMesh) {}

    static SortedTransparentMesh of(Mesh mesh, boolean doubleSided, boolean convex) {
        boolean comparesPairs = !convex && mesh.triangleCount() <= TriangleDrawOrder.MAX_PAIRWISE_TRIANGLES;
        SortedTransparentMesh whole = new SortedTransparentMesh(mesh, doubleSided, convex, comparesPairs);
        if (!convex) {
            whole.islands = MeshIslands.of(mesh, MAX_ISLANDS).stream()
                    .map(island -> new SortedIsland(
                            island, new SortedTransparentMesh(island, doubleSided, false, comparesPairs)))
                    .toList();
        }
        return whole;
    }

    private SortedTransparentMesh(Mesh mesh, boolean doubleSided, boolean convex, boolean comparesPairs) {
        hull = new ApproximateHull(mesh);
        outwardTriangles = mesh.triangleCount();
        if (doubleSided || !convex) {
            sort(mesh, doubleSided, comparesPairs);
        }
    }

    /** Empty unless it can be split. */
    List<SortedIsland> islands() {
        return islands;
    }

    ApproximateHull hull() {
        return hull;
    }

    boolean hasSide(boolean inwardSide) {
        return (inwardSide ? inwardTriangles : outwardTriangles) > 0;
    }

    /** Some triangles of the original, in order. Unless that is the original itself, its back faces must be culled. */
    Mesh sorted(Mesh original, TransparentSubBatch.TriangleSubset triangles) {
        Mesh all = sorted == null ? original : sorted;
        if (triangles == TransparentSubBatch.TriangleSubset.ALL) {
            return all;
        }
        return sides.computeIfAbsent(triangles, side -> {
            int[] corners = indicesOf(all);
            return side == TransparentSubBatch.TriangleSubset.INWARD
                    ? copy(all, false, Arrays.copyOfRange(corners, 0, 3 * inwardTriangles))
                    : copy(all, false, Arrays.copyOfRange(corners, 3 * inwardTriangles, corners.length));
        });
    }

    private void sort(Mesh mesh, boolean doubleSided, boolean comparesPairs) {
        int[] fronts = indicesOf(mesh);
        int[] corners = new int[doubleSided ? 2 * fronts.length : fronts.length];
        // Read backwards, the fronts are wound the other way.
        Arrays.setAll(corners, i -> fronts[i < fronts.length ? i : corners.length - 1 - i]);
        TriangleDrawOrder order = new TriangleDrawOrder(mesh.positions(), corners, hull);
        if (order.isFlat()) {
            return;
        }
        if (comparesPairs) {
            order.refinePairwise();
        }
        inwardTriangles = order.inwardCount();
        outwardTriangles = corners.length / 3 - inwardTriangles;
        int[] indices = new int[corners.length];
        Arrays.setAll(indices, i -> {
            int corner = 3 * order.triangleAt(i / 3) + i % 3;
            return corners[corner] + (corner < fronts.length ? 0 : mesh.vertexCount());
        });
        sorted = Arrays.equals(indices, fronts) ? null : copy(mesh, doubleSided, indices);
    }

    private static int[] indicesOf(Mesh mesh) {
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
