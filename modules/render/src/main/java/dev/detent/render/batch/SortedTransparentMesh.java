package dev.detent.render.batch;

import dev.detent.assets.Mesh;
import dev.detent.render.batch.TransparentSubBatch.TriangleSubset;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A transparent mesh with its triangles sorted by {@link TriangleDrawOrder}. The back of a double-sided triangle
 * becomes a triangle of its own, since it belongs elsewhere in that order.
 *
 * <p>It holds no reference to the original mesh, so it can be the value in a weak map whose key is that mesh.
 */
final class SortedTransparentMesh {
    /** Each island of each instance costs a draw call. A batch that would need more is sorted by whole meshes. */
    static final int MAX_ISLANDS = 256;

    private final ApproximateHull hull;
    private final Map<TriangleSubset, Mesh> sides = new EnumMap<>(TriangleSubset.class);
    private @Nullable Mesh sorted;
    private int inwardTriangles;
    private int outwardTriangles;
    private List<SortedIsland> islands = List.of();

    record SortedIsland(Mesh mesh, SortedTransparentMesh sortedMesh) {}

    static SortedTransparentMesh of(Mesh mesh, boolean doubleSided, boolean convex) {
        boolean pairwise = !convex && mesh.triangleCount() <= TriangleDrawOrder.MAX_PAIRWISE_TRIANGLES;
        SortedTransparentMesh whole = new SortedTransparentMesh(mesh, doubleSided, convex, pairwise);
        if (!convex && !MeshAttributes.isDeformed(mesh)) {
            whole.islands = MeshIslands.of(mesh, MAX_ISLANDS).stream()
                    .map(island ->
                            new SortedIsland(island, new SortedTransparentMesh(island, doubleSided, false, pairwise)))
                    .toList();
        }
        return whole;
    }

    private SortedTransparentMesh(Mesh mesh, boolean doubleSided, boolean convex, boolean pairwise) {
        hull = new ApproximateHull(mesh);
        outwardTriangles = mesh.triangleCount();
        if (doubleSided || !convex) {
            sort(mesh, doubleSided, pairwise);
        }
    }

    /** The parts that {@link MeshIslands} split the mesh into; empty if it was not split. */
    List<SortedIsland> islands() {
        return islands;
    }

    ApproximateHull hull() {
        return hull;
    }

    boolean hasSide(boolean inwardSide) {
        return (inwardSide ? inwardTriangles : outwardTriangles) > 0;
    }

    /**
     * A mesh with the chosen triangles, in drawing order. If that is not the original mesh, it already has the back
     * faces as triangles, and must be drawn with back-face culling.
     */
    Mesh sorted(Mesh original, TriangleSubset triangles) {
        Mesh all = sorted == null ? original : sorted;
        if (triangles == TriangleSubset.ALL) {
            return all;
        }
        return sides.computeIfAbsent(triangles, side -> {
            int[] corners = indicesOf(all);
            return side == TriangleSubset.INWARD
                    ? copy(all, false, Arrays.copyOfRange(corners, 0, 3 * inwardTriangles))
                    : copy(all, false, Arrays.copyOfRange(corners, 3 * inwardTriangles, corners.length));
        });
    }

    private void sort(Mesh mesh, boolean doubleSided, boolean pairwise) {
        int[] fronts = indicesOf(mesh);
        int[] corners = new int[doubleSided ? 2 * fronts.length : fronts.length];
        // Reading the indices backwards reverses each triangle's winding, which gives the back faces.
        Arrays.setAll(corners, i -> fronts[i < fronts.length ? i : corners.length - 1 - i]);
        TriangleDrawOrder order = new TriangleDrawOrder(mesh.positions(), corners, hull);
        if (order.isFlat()) {
            return;
        }
        if (pairwise) {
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

    /** With {@code backs}, each vertex is repeated with its normal and tangent negated, for the back faces. */
    private static Mesh copy(Mesh mesh, boolean backs, int[] indices) {
        return MeshAttributes.remap(mesh, indices, all -> values(all, backs, 1), all -> values(all, backs, -1));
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
