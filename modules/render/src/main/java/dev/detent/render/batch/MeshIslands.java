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
 * Splits a mesh into islands, which are groups of connected triangles, such as the separate windows of a house. Islands
 * whose bounding boxes touch stay together, so that decals and crossed cards keep one order from every camera.
 */
final class MeshIslands {
    private final Mesh mesh;
    private final FloatBuffer positions;
    private final IntBuffer indices;

    /** A union-find forest over the vertices. Each tree is one island. */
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

    /** Returns a mesh for each island, or an empty list if there is only one island or more than the limit. */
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

    /** Joins each triangle's vertices, and also vertices at the same position, as at a hard edge or a UV seam. */
    private void joinByCorners() {
        Map<Vector3f, Integer> firstAt = new HashMap<>();
        for (int corner = 0; corner < indices.limit(); corner++) {
            int vertex = indices.get(corner);
            join(vertex, firstAt.computeIfAbsent(position(vertex), place -> vertex));
            join(vertex, indices.get(corner - corner % 3));
        }
    }

    private void joinTouching(List<IslandBounds> boxes) {
        float margin = (float) TriangleDrawOrder.DISTANCE_PRECISION
                * mesh.bounds().max().distance(mesh.bounds().min())
                / 2;
        for (int i = 0; i < boxes.size(); i++) {
            for (IslandBounds earlier : boxes.subList(0, i)) {
                if (earlier.touches(boxes.get(i), margin)) {
                    join(earlier.vertex, boxes.get(i).vertex);
                }
            }
        }
    }

    /** The triangles of each island, in the mesh's order. */
    private Collection<List<Integer>> trianglesByIsland() {
        return IntStream.range(0, mesh.triangleCount())
                .boxed()
                .collect(Collectors.groupingBy(t -> root(indices.get(3 * t)), LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    private IslandBounds boundsOf(List<Integer> triangles) {
        int[] corners = indicesOf(triangles);
        IslandBounds box = new IslandBounds(corners[0], position(corners[0]), position(corners[0]));
        for (int vertex : corners) {
            box.min.min(position(vertex));
            box.max.max(position(vertex));
        }
        return box;
    }

    private Mesh copy(List<Integer> triangles) {
        int[] corners = indicesOf(triangles);
        int[] used = Arrays.stream(corners).sorted().distinct().toArray();
        Arrays.setAll(corners, i -> Arrays.binarySearch(used, corners[i]));
        return MeshAttributes.remap(mesh, corners, all -> values(all, used), all -> values(all, used));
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
