package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Walks the default scene's nodes, without recursion since a chain may be of any depth. */
final class Nodes {
    private static final float ROUNDING = 1e-4f;

    private Nodes() {}

    /** A mesh at its place in the model. */
    record Placement(int mesh, Matrix4fc transform) {}

    private record Visit(Data node, Matrix4fc parent) {}

    static List<Placement> placements(Document document) {
        Deque<Visit> waiting = new ArrayDeque<>();
        roots(document).forEach(root -> waiting.add(new Visit(root, new Matrix4f())));
        BitSet seen = new BitSet();
        List<Placement> placements = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Visit visit = waiting.remove();
            int index = document.index("nodes", visit.node());
            if (seen.get(index)) {
                throw visit.node().error("node " + index + " is in a cycle, or has two parents");
            }
            seen.set(index);
            Data node = document.all("nodes").get(index);
            Matrix4f transform = visit.parent().mul(local(node), new Matrix4f());
            if (node.get("mesh").isPresent()) {
                if (!transform.isFinite()) {
                    throw node.error("the transform of node " + index + " is not finite");
                }
                placements.add(new Placement(document.index("meshes", node.get("mesh")), transform));
            }
            node.get("children").items().forEach(child -> waiting.add(new Visit(child, transform)));
        }
        return placements;
    }

    private static List<Data> roots(Document document) {
        if (document.all("scenes").isEmpty()) {
            throw document.error("it has no scene, so there is nothing to show");
        }
        return document.item("scenes", document.get("scene").or(0)).get("nodes").items();
    }

    private static Matrix4f local(Data node) {
        if (node.get("matrix").isPresent()) {
            Matrix4f matrix = new Matrix4f().set(node.get("matrix").asFloats(16));
            Vector4f affine = new Vector4f(0, 0, 0, 1);
            if (!matrix.getRow(3, new Vector4f()).equals(affine, ROUNDING)) {
                throw node.get("matrix").error("a node's matrix must be in columns, with 0, 0, 0, 1 as its last row");
            }
            return matrix.setRow(3, affine);
        }
        float[] turn = node.get("rotation").or(Data.numbers(0, 0, 0, 1)).asFloats(4);
        return new Matrix4f()
                .translationRotateScale(
                        new Vector3f(node.get("translation")
                                .or(Data.numbers(0, 0, 0))
                                .asFloats(3)),
                        new Quaternionf(turn[0], turn[1], turn[2], turn[3]).normalize(),
                        new Vector3f(node.get("scale").or(Data.numbers(1, 1, 1)).asFloats(3)));
    }
}
