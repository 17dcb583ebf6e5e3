package dev.detent.plugin.assets.gltf;

import dev.detent.assets.ModelNode;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of a model: those of the default scene, breadth first, and then any joints that lie outside it. It reads
 * only JSON, so a model has the same nodes with and without its geometry. Nothing here recurses, since a chain may be
 * of any depth.
 */
final class GltfNodeTree {
    private static final float ROUNDING = 1e-4f;
    private static final int NONE = -1;

    private final GltfDocument document;
    private final AccessorReader accessors;
    /** For each node of the file, its index in the model, or {@link #NONE}. */
    private final int[] indices;

    private final List<ModelNode> nodes = new ArrayList<>();
    private final List<Integer> fileIndices = new ArrayList<>();
    /** Nodes whose transform, or an ancestor's, is not finite. That matters only if something depends on them. */
    private final BitSet broken = new BitSet();

    private final BitSet tooManyTargets = new BitSet();
    private final List<MeshNode> meshNodes = new ArrayList<>();
    private final Map<Integer, GltfMesh> meshes = new HashMap<>();
    private long morphWeights;
    /** Filled only when a joint lies outside the scene, or there is no scene. */
    private @Nullable Map<Integer, Integer> parents;

    /** A node that has a mesh. Its index is the model's. */
    record MeshNode(int index, Data data, PosedMesh posed) {}

    private record PendingNode(Data node, int parent) {}

    GltfNodeTree(GltfDocument document, AccessorReader accessors) {
        this.document = document;
        this.accessors = accessors;
        indices = new int[document.all("nodes").size()];
        Arrays.fill(indices, NONE);
        addScene();
        meshNodes.stream()
                .map(MeshNode::posed)
                .flatMapToInt(posed -> posed.skin().stream())
                .distinct()
                .forEach(this::addJoints);
    }

    List<ModelNode> nodes() {
        return nodes;
    }

    /** The nodes that have a mesh, in the model's order. */
    List<MeshNode> meshNodes() {
        return meshNodes;
    }

    /** The model's index of the node that the file refers to; empty if the model does not have it. */
    OptionalInt find(Data reference) {
        int index = indices[document.index("nodes", reference)];
        return index == NONE ? OptionalInt.empty() : OptionalInt.of(index);
    }

    /** The JSON of one of the model's nodes. */
    Data data(int index) {
        return node(fileIndices.get(index));
    }

    /** What an error calls one of the model's nodes. */
    String name(int index) {
        return "node " + fileIndices.get(index);
    }

    int requireFinite(int index) {
        if (broken.get(index)) {
            throw data(index).error("the transform of " + name(index) + " is not finite");
        }
        return index;
    }

    /** Refuses a node whose mesh is past the limit on morph targets. */
    void requireMorphable(int index) {
        if (tooManyTargets.get(index)) {
            throw data(index)
                    .error("the mesh of " + name(index) + " is past the limit of " + GltfLimits.MORPH_TARGETS
                            + " morph targets");
        }
    }

    private void addScene() {
        Deque<PendingNode> waiting = new ArrayDeque<>();
        roots().forEach(root -> waiting.add(new PendingNode(root, NONE)));
        while (!waiting.isEmpty()) {
            PendingNode pending = waiting.remove();
            int inFile = document.index("nodes", pending.node());
            if (indices[inFile] != NONE) {
                throw notATree(pending.node(), inFile);
            }
            Data node = node(inFile);
            int index = add(inFile, pending.parent());
            if (node.get("mesh").isPresent()) {
                addMesh(index, node);
            }
            node.get("children").items().forEach(child -> waiting.add(new PendingNode(child, index)));
        }
    }

    private void addMesh(int index, Data node) {
        GltfMesh mesh = meshes.computeIfAbsent(
                document.index("meshes", node.get("mesh")), inFile -> new GltfMesh(document, accessors, inFile));
        tooManyTargets.set(index, mesh.hasTooManyTargets());
        morphWeights += mesh.targetCount();
        GltfLimits.check(node, morphWeights, GltfLimits.MORPH_WEIGHTS, "morph weights");
        OptionalInt skin = node.get("skin").isPresent()
                ? OptionalInt.of(document.index("skins", node.get("skin")))
                : OptionalInt.empty();
        MorphWeights weights = mesh.weights(node.get("weights"));
        meshNodes.add(
                new MeshNode(index, node, new PosedMesh(mesh, mesh.hasJoints() ? skin : OptionalInt.empty(), weights)));
        if (mesh.targetCount() > 0) {
            nodes.set(index, nodes.get(index).withMorphWeights(weights.toArray()));
        }
    }

    /** glTF requires a skin's joints to be in its mesh's scene, but some exporters leave the skeleton out of it. */
    private void addJoints(int skin) {
        for (Data joint : document.all("skins").get(skin).get("joints").items()) {
            Deque<Integer> chain = new ArrayDeque<>();
            Integer at = document.index("nodes", joint);
            for (; at != null && indices[at] == NONE; at = parents().get(at)) {
                chain.push(at);
                if (chain.size() > indices.length) {
                    throw notATree(node(at), at);
                }
            }
            int parent = at == null ? NONE : indices[at];
            for (int inFile : chain) {
                parent = add(inFile, parent);
            }
        }
    }

    private Map<Integer, Integer> parents() {
        if (parents == null) {
            parents = new HashMap<>();
            for (int index = 0; index < indices.length; index++) {
                for (Data child : node(index).get("children").items()) {
                    parents.put(document.index("nodes", child), index);
                }
            }
        }
        return parents;
    }

    private int add(int inFile, int parent) {
        int index = nodes.size();
        Data node = node(inFile);
        broken.set(index, parent != NONE && broken.get(parent));
        try {
            nodes.add(read(node, parent));
        } catch (IllegalArgumentException notFinite) {
            broken.set(index);
            nodes.add(ModelNode.of(nameOf(node), parent, new Matrix4f()));
        }
        fileIndices.add(inFile);
        indices[inFile] = index;
        return index;
    }

    private List<Data> roots() {
        if (document.all("scenes").isEmpty()) {
            // A library of animations needs no scene.
            return IntStream.range(0, indices.length)
                    .filter(index -> !parents().containsKey(index))
                    .mapToObj(index -> Data.of(index))
                    .toList();
        }
        return document.item("scenes", document.get("scene").or(0)).get("nodes").items();
    }

    private Data node(int inFile) {
        return document.all("nodes").get(inFile);
    }

    private static InputException notATree(Data place, int index) {
        return place.error("node " + index + " is in a cycle, or has two parents");
    }

    /** The name of a node or an animation; empty if it has none. */
    static String nameOf(Data item) {
        Data name = item.get("name");
        return name.kind() == Data.Kind.STRING ? name.asString() : "";
    }

    private static ModelNode read(Data node, int parent) {
        if (node.get("matrix").isPresent()) {
            Matrix4f matrix = new Matrix4f().set(node.get("matrix").asFloats(16));
            Vector4f affine = new Vector4f(0, 0, 0, 1);
            if (!matrix.getRow(3, new Vector4f()).equals(affine, ROUNDING)) {
                throw node.get("matrix").error("a node's matrix must be in columns, with 0, 0, 0, 1 as its last row");
            }
            return ModelNode.of(nameOf(node), parent, matrix.setRow(3, affine));
        }
        float[] rotation = node.get("rotation").or(Data.numbers(0, 0, 0, 1)).asFloats(4);
        return ModelNode.of(
                nameOf(node),
                parent,
                new Vector3f(node.get("translation").or(Data.numbers(0, 0, 0)).asFloats(3)),
                new Quaternionf(rotation[0], rotation[1], rotation[2], rotation[3]),
                new Vector3f(node.get("scale").or(Data.numbers(1, 1, 1)).asFloats(3)));
    }
}
