package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** The default scene's nodes and their transforms. Nothing here recurses, since a chain may be of any depth. */
final class GltfNodeTree {
    private static final float ROUNDING = 1e-4f;

    private final GltfDocument document;
    private final @Nullable Matrix4fc[] transforms;
    private final List<MeshNode> meshNodes = new ArrayList<>();
    private final Map<Integer, Optional<MorphWeights>> meshWeights = new HashMap<>();

    /** Filled only when a joint lies outside the scene. */
    private @Nullable Map<Integer, Integer> parents;

    /** A node that has a mesh. */
    record MeshNode(int index, PosedMesh mesh) {}

    private record PendingNode(Data node, Matrix4fc parent) {}

    GltfNodeTree(GltfDocument document) {
        this.document = document;
        transforms = new Matrix4fc[document.all("nodes").size()];
        Deque<PendingNode> waiting = new ArrayDeque<>();
        roots().forEach(root -> waiting.add(new PendingNode(root, new Matrix4f())));
        while (!waiting.isEmpty()) {
            PendingNode pending = waiting.remove();
            int index = document.index("nodes", pending.node());
            if (transforms[index] != null) {
                throw notATree(pending.node(), index);
            }
            Data node = node(index);
            Matrix4fc transform = place(index, pending.parent());
            if (node.get("mesh").isPresent()) {
                meshNodes.add(new MeshNode(index, posedMesh(node)));
            }
            node.get("children").items().forEach(child -> waiting.add(new PendingNode(child, transform)));
        }
    }

    /** The nodes that have a mesh, in breadth-first order. */
    List<MeshNode> meshNodes() {
        return meshNodes;
    }

    /** From a node's space to the model's. */
    Matrix4fc transform(int index) {
        Matrix4fc known = transforms[index];
        Matrix4fc transform = known != null ? known : placeOutsideScene(index);
        if (!transform.isFinite()) {
            throw node(index).error("the transform of node " + index + " is not finite");
        }
        return transform;
    }

    /** glTF requires a skin's joints to be in its mesh's scene, but some exporters leave the skeleton out of it. */
    private Matrix4fc placeOutsideScene(int index) {
        Deque<Integer> chain = new ArrayDeque<>();
        Matrix4fc transform = new Matrix4f();
        for (Integer at = index; at != null; at = parents().get(at)) {
            Matrix4fc known = transforms[at];
            if (known != null) {
                transform = known;
                break;
            }
            chain.push(at);
            if (chain.size() > transforms.length) {
                throw notATree(node(at), at);
            }
        }
        for (int at : chain) {
            transform = place(at, transform);
        }
        return transform;
    }

    private Map<Integer, Integer> parents() {
        if (parents == null) {
            parents = new HashMap<>();
            for (int index = 0; index < transforms.length; index++) {
                for (Data child : node(index).get("children").items()) {
                    parents.put(document.index("nodes", child), index);
                }
            }
        }
        return parents;
    }

    private Matrix4fc place(int index, Matrix4fc parent) {
        Matrix4fc transform = parent.mul(local(node(index)), new Matrix4f());
        transforms[index] = transform;
        return transform;
    }

    private PosedMesh posedMesh(Data node) {
        int mesh = document.index("meshes", node.get("mesh"));
        Data skin = node.get("skin");
        Optional<MorphWeights> weights = node.get("weights").isPresent()
                ? MorphWeights.read(node.get("weights"))
                : meshWeights.computeIfAbsent(
                        mesh,
                        unused -> MorphWeights.read(
                                document.all("meshes").get(mesh).get("weights")));
        return new PosedMesh(
                mesh, skin.isPresent() ? OptionalInt.of(document.index("skins", skin)) : OptionalInt.empty(), weights);
    }

    private List<Data> roots() {
        if (document.all("scenes").isEmpty()) {
            throw document.error("it has no scene, so there is nothing to show");
        }
        return document.item("scenes", document.get("scene").or(0)).get("nodes").items();
    }

    private Data node(int index) {
        return document.all("nodes").get(index);
    }

    private static InputException notATree(Data place, int index) {
        return place.error("node " + index + " is in a cycle, or has two parents");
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
        float[] rotation = node.get("rotation").or(Data.numbers(0, 0, 0, 1)).asFloats(4);
        return new Matrix4f()
                .translationRotateScale(
                        new Vector3f(node.get("translation")
                                .or(Data.numbers(0, 0, 0))
                                .asFloats(3)),
                        new Quaternionf(rotation[0], rotation[1], rotation[2], rotation[3]).normalize(),
                        new Vector3f(node.get("scale").or(Data.numbers(1, 1, 1)).asFloats(3)));
    }
}
