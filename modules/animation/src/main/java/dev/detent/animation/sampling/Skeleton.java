package dev.detent.animation.sampling;

import dev.detent.assets.ClipChannel;
import dev.detent.assets.ModelNode;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * A tree of nodes in flat arrays, parents first. A <i>local pose</i> of it has {@link #NODE_FLOATS} for each node,
 * which are its translation, rotation and scale, and then all the morph weights.
 */
public final class Skeleton {
    /** The floats of a node's matrix: its top three rows. */
    public static final int MATRIX_FLOATS = 12;

    static final int NODE_FLOATS = 10;
    static final int ROTATION = 3;
    static final int SCALE = 7;

    final int[] parents;
    final float[] restPose;
    final float[] restMatrices;

    /** The matrix that stands for the parent of a root. */
    final float[] identity = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0};

    private final List<ModelNode> nodes;
    private final int[] firstWeights;
    private final Map<String, Integer> byName = new LinkedHashMap<>();

    private Skeleton(List<ModelNode> nodes, int[] parents, boolean withWeights) {
        this.nodes = nodes;
        this.parents = parents;
        firstWeights = new int[nodes.size() + 1];
        firstWeights[0] = NODE_FLOATS * nodes.size();
        for (int i = 0; i < nodes.size(); i++) {
            firstWeights[i + 1] = firstWeights[i] + (withWeights ? nodes.get(i).morphWeights().length : 0);
        }
        restPose = new float[firstWeights[nodes.size()]];
        restMatrices = new float[MATRIX_FLOATS * nodes.size()];
        for (int i = 0; i < nodes.size(); i++) {
            putRest(i, nodes.get(i));
        }
        byName.remove("");
    }

    public static Skeleton of(List<ModelNode> nodes) {
        return new Skeleton(nodes, nodes.stream().mapToInt(ModelNode::parent).toArray(), true);
    }

    public int size() {
        return parents.length;
    }

    /** The parent of a node, or -1. */
    public int parent(int node) {
        return parents[node];
    }

    public String name(int node) {
        return nodes.get(node).name();
    }

    /**
     * The first node with a name.
     *
     * @throws InputException if there is none
     */
    public int node(Data name) {
        Integer node = byName.get(name.asString());
        if (node == null) {
            throw name.unknown("node", byName.keySet());
        }
        return node;
    }

    /** The same, with no allocation. */
    public int node(String name) {
        Integer node = byName.get(name);
        return node != null ? node : node(Data.of(name));
    }

    /**
     * Fills {@code dest} with the transform from a node to the model in the default pose, and returns it. -1 gives the
     * identity.
     */
    public Matrix4f restMatrix(int node, Matrix4f dest) {
        dest.identity();
        for (int at = node; at >= 0; at = parents[at]) {
            nodes.get(at).transform().mul(dest, dest);
        }
        return dest;
    }

    boolean hasNode(String name) {
        return byName.containsKey(name);
    }

    /** A node and its ancestors, root first. */
    int[] chainTo(int node) {
        return IntStream.iterate(node, at -> at >= 0, at -> parents[at])
                .sorted()
                .toArray();
    }

    /** A skeleton of only the nodes of a {@link #chainTo}, with no morph weights. */
    Skeleton only(int[] chain) {
        return new Skeleton(
                IntStream.of(chain).mapToObj(nodes::get).toList(),
                IntStream.range(-1, chain.length - 1).toArray(),
                false);
    }

    /** Where a node's property starts in a local pose. */
    int offset(int node, ClipChannel.Property property) {
        return switch (property) {
            case TRANSLATION -> NODE_FLOATS * node;
            case ROTATION -> NODE_FLOATS * node + ROTATION;
            case SCALE -> NODE_FLOATS * node + SCALE;
            case MORPH_WEIGHTS -> firstWeights[node];
        };
    }

    /** Where a node's morph weights start in a local pose. Those of the node after the last start at its end. */
    int firstWeight(int node) {
        return firstWeights[node];
    }

    int weightCount(int node) {
        return firstWeights[node + 1] - firstWeights[node];
    }

    /**
     * For each node of another model, the node here that has its name, or -1. Repeated names are paired in their order.
     */
    int[] match(List<ModelNode> others) {
        Map<String, Deque<Integer>> unmatched = new HashMap<>();
        for (int i = 0; i < size(); i++) {
            unmatched.computeIfAbsent(name(i), name -> new ArrayDeque<>()).add(i);
        }
        unmatched.remove("");
        int[] matches = new int[others.size()];
        for (int i = 0; i < matches.length; i++) {
            Deque<Integer> named = unmatched.get(others.get(i).name());
            matches[i] = named == null || named.isEmpty() ? -1 : named.remove();
        }
        return matches;
    }

    private void putRest(int index, ModelNode node) {
        Vector3fc t = node.translation();
        Quaternionfc r = node.rotation();
        Vector3fc s = node.scale();
        float[] local = {t.x(), t.y(), t.z(), r.x(), r.y(), r.z(), r.w(), s.x(), s.y(), s.z()};
        System.arraycopy(local, 0, restPose, NODE_FLOATS * index, NODE_FLOATS);
        System.arraycopy(node.morphWeights(), 0, restPose, firstWeights[index], weightCount(index));
        for (int i = 0; i < MATRIX_FLOATS; i++) {
            restMatrices[MATRIX_FLOATS * index + i] = node.transform().get(i % 4, i / 4);
        }
        byName.putIfAbsent(node.name(), index);
    }
}
