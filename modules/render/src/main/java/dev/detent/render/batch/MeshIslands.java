package dev.detent.render.batch;

import dev.detent.assets.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/**
 * Splits a mesh into its islands, such as the windows of a house: groups of triangles that are joined by their corners.
 * Islands whose boxes touch stay together, so that decals and crossed cards keep their order from every camera.
 */
final class MeshIslands {
    private final Mesh mesh;
    private final FloatBuffer positions;
    private final IntBuffer indices;

    /** The vertices as disjoint sets. */
    private final int[] parents;

    private record IslandBounds(int vertex, Vector3f min, Vector3f max) {
        boolean touches(IslandBounds other, float margin) {
            Vector3f gaps = new Vector3f(min).max(other.min).sub(new Vector3f(max).min(other.max));
            return Math.max(gaps.x, Math.max(gaps.y, gaps.z)) <= margin;
        }
    }

    private MeshIslands(Mesh mesh) {
        this.mesh = mesh;
        positions = mesh.positions();
        indices = mesh.indices();
        parents = IntStream.range(0, mesh.vertexCount()).toArray();
    }

    /** A mesh for each island; none if it has only one, or more than a limit. */
    static List<Mesh> of(Mesh mesh, int limit) {
        MeshIslands islands = new MeshIslands(mesh);
        islands.joinByCorners();
        Collection<List<Integer>> joined = islands.trianglesByIsland();
        if (joined.size() < 2 || joined.size() > limit) {
            return List.of();
        }
        islands.joinTouching(joined.stream().map(islands::boundsOf).toList());
        Collection<List<Integer>> apart = islands.trianglesByIsland();
        return apart.size() < 2 ? List.of() : apart.stream().map(islands::copy).toList();
    }

    /** A sharp edge or a texture's seam has several vertices at one place. */
    private void joinByCorners() {
        Map<Vector3f, Integer> firstAt = new HashMap<>();
        for (int corner = 0; corner < indices.limit(); corner++) {
            int vertex = indices.get(corner);
            join(vertex, firstAt.computeIfAbsent(position(vertex), place -> vertex));
            join(vertex, indices.get(corner - corner % 3));
        }
    }

    private void joinTouching(List<IslandBounds> extents) {
        float margin = (float) TriangleDrawOrder.DISTANCE_PRECISION
                * mesh.bounds().max().distance(mesh.bounds().min())
                / 2;
        for (int i = 0; i < extents.size(); i++) {
            for (IslandBounds earlier : extents.subList(0, i)) {
                if (earlier.touches(extents.get(i), margin)) {
                    join(earlier.vertex, extents.get(i).vertex);
                }
            }
        }
    }

    /** The triangles of each set, in the mesh's order. */
    private Collection<List<Integer>> trianglesByIsland() {
        return IntStream.range(0, mesh.triangleCount())
                .boxed()
                .collect(Collectors.groupingBy(t -> root(indices.get(3 * t)), LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    private IslandBounds boundsOf(List<Integer> triangles) {
        int[] corners = indicesOf(triangles);
        IslandBounds extent = new IslandBounds(corners[0], position(corners[0]), position(corners[0]));
        for (int vertex : corners) {
            extent.min.min(position(vertex));
            extent.max.max(position(vertex));
        }
        return extent;
    }

    private Mesh copy(List<Integer> triangles) {
        int[] corners = indicesOf(triangles);
        int[] used = Arrays.stream(corners).sorted().distinct().toArray();
        Arrays.setAll(corners, i -> Arrays.binarySearch(used, corners[i]));
        Mesh.Builder copy = Mesh.builder(values(positions, used))
                .normals(values(mesh.normals(), used))
                .tangents(values(mesh.tangents(), used))
                .colors(values(mesh.colors(), used))
                .indices(corners);
        for (int set = 0; set < Mesh.TEX_COORD_SETS; set++) {
            copy.texCoordSet(set, values(mesh.texCoords(set), used));
        }
        return copy.build();
    }

    private float[] values(FloatBuffer all, int[] vertices) {
        int width = all.limit() / mesh.vertexCount();
        float[] values = new float[width * vertices.length];
        for (int i = 0; i < vertices.length; i++) {
            all.get(width * vertices[i], values, width * i, width);
        }
        return values;
    }

    private int[] indicesOf(List<Integer> triangles) {
        int[] corners = new int[3 * triangles.size()];
        Arrays.setAll(corners, i -> indices.get(3 * triangles.get(i / 3) + i % 3));
        return corners;
    }

    private Vector3f position(int vertex) {
        return new Vector3f(positions.get(3 * vertex), positions.get(3 * vertex + 1), positions.get(3 * vertex + 2));
    }

    private void join(int one, int other) {
        int root = root(other);
        parents[root(one)] = root;
    }

    private int root(int vertex) {
        int at = vertex;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }
}
