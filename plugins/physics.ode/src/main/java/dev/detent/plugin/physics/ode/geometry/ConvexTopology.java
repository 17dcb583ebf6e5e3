package dev.detent.plugin.physics.ode.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The faces and edges of a convex core, as indices of its corners. Each face is counter-clockwise from outside. */
record ConvexTopology(List<int[]> faces, List<Edge> edges) {
    /** The cosine above which two triangles are parts of one face. */
    private static final double FLAT = 1 - 1e-6;

    /** An edge, with a further corner of the face on either side of it. */
    record Edge(int from, int to, int left, int right) {}

    private record EdgeSide(int face, int apex) {}

    /** Merges the triangles of a hull into whole faces, on which a body can lie flat. */
    static ConvexTopology of(Vector3dc[] corners, int[] triangles) {
        List<Vector3dc> planes = new ArrayList<>();
        List<Set<Integer>> members = new ArrayList<>();
        Map<List<Integer>, EdgeSide> sides = new HashMap<>();
        List<Edge> edges = new ArrayList<>();
        for (int at = 0; at < triangles.length; at += 3) {
            int[] triangle = {triangles[at], triangles[at + 1], triangles[at + 2]};
            Vector3d normal = normal(corners, triangle);
            int face = 0;
            while (face < planes.size() && !(planes.get(face).dot(normal) > FLAT)) {
                face++;
            }
            if (face == planes.size()) {
                planes.add(normal);
                members.add(new TreeSet<>());
            }
            for (int i = 0; i < 3; i++) {
                int from = triangle[i];
                int to = triangle[(i + 1) % 3];
                EdgeSide side = new EdgeSide(face, triangle[(i + 2) % 3]);
                members.get(face).add(from);
                sides.put(List.of(from, to), side);
                EdgeSide across = sides.get(List.of(to, from));
                if (across != null && across.face != face) {
                    edges.add(new Edge(from, to, side.apex, across.apex));
                }
            }
        }
        List<int[]> faces = IntStream.range(0, planes.size())
                .mapToObj(face -> sortCounterClockwise(corners, members.get(face), planes.get(face)))
                .toList();
        return new ConvexTopology(faces, List.copyOf(edges));
    }

    Vector3dc[] normals(Vector3dc[] corners) {
        Vector3dc[] normals = new Vector3dc[faces.size()];
        Arrays.setAll(normals, face -> normal(corners, faces.get(face)));
        return normals;
    }

    private static int[] sortCounterClockwise(Vector3dc[] corners, Set<Integer> members, Vector3dc normal) {
        Vector3d centre = new Vector3d();
        members.forEach(corner -> centre.add(corners[corner]));
        centre.div(members.size());
        Vector3d east = new Vector3d(corners[members.iterator().next()]).sub(centre);
        Vector3d north = new Vector3d(normal).cross(east);
        return members.stream()
                .sorted(Comparator.comparingDouble(corner -> {
                    Vector3d offset = new Vector3d(corners[corner]).sub(centre);
                    return StrictMath.atan2(offset.dot(north), offset.dot(east));
                }))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private static Vector3d normal(Vector3dc[] corners, int[] face) {
        Vector3d area = new Vector3d();
        Vector3dc origin = corners[face[0]];
        for (int i = 2; i < face.length; i++) {
            area.add(new Vector3d(corners[face[i - 1]]).sub(origin).cross(new Vector3d(corners[face[i]]).sub(origin)));
        }
        return area.normalize();
    }
}
