package dev.detent.render.pose;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.assets.Skin;
import dev.detent.assets.pose.PoseLimits;
import dev.detent.render.batch.BoundingBox;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * What all posed copies of one model share: how a sampled pose becomes rows of the pose buffer, and the bounds of the
 * parts. A copy's rows are the joint matrices of each distinct skin, and then the morph weights of each node.
 *
 * <p>It holds no reference to the model, so it can be the value in a weak map whose key is that model.
 */
final class PoseLayout {
    /** Covers the rounding errors of a sampled pose. */
    private static final float RADIUS_MARGIN = 1.001f;

    final int nodeCount;
    final int weightCount;
    final int rowCount;

    private final Map<Model.Part, PartLayout> parts = new IdentityHashMap<>();
    private final Map<PoseLimits, Float> radii = new WeakHashMap<>();

    /** For each joint, the index of its node's matrix in a pose. */
    private final int[] jointMatrices;

    private final float[] inverseBinds;

    /** The sign of each inverse bind matrix's determinant. */
    private final float[] bindSigns;

    private final WeightRange[] weightRanges;

    /**
     * Where a part finds its pose.
     *
     * @param transformInNode null if it is the identity
     * @param jointCount 0 if it has no skin
     * @param firstWeight the index of its first morph weight in a sampled pose
     */
    record PartLayout(
            int node,
            @Nullable Matrix4fc transformInNode,
            JointBoxes boxes,
            int jointRow,
            int jointCount,
            int weightRow,
            int firstWeight,
            int targetCount) {}

    private record WeightRange(int first, int count, int row) {}

    private record Joint(int node, Matrix4fc inverseBind) {}

    PoseLayout(Model model) {
        nodeCount = model.nodes().size();
        int[] firstWeights = new int[nodeCount + 1];
        for (int node = 0; node < nodeCount; node++) {
            firstWeights[node + 1] =
                    firstWeights[node] + model.nodes().get(node).morphWeights().length;
        }
        weightCount = firstWeights[nodeCount];
        List<Model.Part> movable =
                model.parts().stream().filter(PoseSampler::canMove).toList();

        List<Joint> joints = new ArrayList<>();
        Map<Skin, Integer> firstJoints = listJoints(movable, joints);
        jointMatrices = joints.stream().mapToInt(joint -> 12 * joint.node).toArray();
        inverseBinds = new float[12 * joints.size()];
        for (int i = 0; i < inverseBinds.length; i++) {
            inverseBinds[i] = joints.get(i / 12).inverseBind.get(i % 4, i % 12 / 4);
        }

        bindSigns = new float[joints.size()];
        for (int i = 0; i < bindSigns.length; i++) {
            // The matrices of a quantized mesh have a scale whose cube a float may not hold.
            bindSigns[i] = (float) Math.signum(new Matrix4d(joints.get(i).inverseBind).determinant3x3());
        }

        int rows = 3 * joints.size();
        Map<Integer, WeightRange> weights = new LinkedHashMap<>();
        Map<Mesh, JointBoxes> boxes = new HashMap<>();
        Matrix4fc identity = new Matrix4f();
        for (Model.Part part : movable) {
            int node = part.node();
            int targets = part.unposedMesh().morphTargets().size();
            WeightRange range = targets == 0 ? new WeightRange(0, 0, 0) : weights.get(node);
            if (range == null) {
                range = new WeightRange(firstWeights[node], firstWeights[node + 1] - firstWeights[node], rows);
                weights.put(node, range);
                rows += (range.count + 3) / 4;
            }
            parts.put(
                    part,
                    new PartLayout(
                            node,
                            part.transformInNode().equals(identity, 0) ? null : part.transformInNode(),
                            boxes.computeIfAbsent(part.unposedMesh(), JointBoxes::new),
                            3 * part.skin().map(firstJoints::get).orElse(0),
                            part.skin().map(Skin::jointCount).orElse(0),
                            range.row,
                            range.first,
                            targets));
        }
        rowCount = rows;
        weightRanges = weights.values().toArray(WeightRange[]::new);
    }

    PartLayout of(Model.Part part) {
        return requireNonNull(parts.get(part));
    }

    /** The radius of a sphere round the model's origin that holds its parts in every pose within some limits. */
    float radius(PoseLimits limits) {
        return radii.computeIfAbsent(limits, this::measureRadius);
    }

    /**
     * Turns a sampled pose into rows, and returns whether any joint mirrors. Any thread may call it. The product is
     * written out because an inner loop over the rows is measurably slower.
     */
    boolean writeRows(float[] nodeMatrices, float[] morphWeights, float[] rows) {
        float[] binds = inverseBinds;
        boolean mirrors = false;
        for (int joint = 0; joint < jointMatrices.length; joint++) {
            int from = jointMatrices[joint];
            int at = 12 * joint;
            float b00 = binds[at];
            float b01 = binds[at + 1];
            float b02 = binds[at + 2];
            float b03 = binds[at + 3];
            float b10 = binds[at + 4];
            float b11 = binds[at + 5];
            float b12 = binds[at + 6];
            float b13 = binds[at + 7];
            float b20 = binds[at + 8];
            float b21 = binds[at + 9];
            float b22 = binds[at + 10];
            float b23 = binds[at + 11];
            float n00 = nodeMatrices[from];
            float n01 = nodeMatrices[from + 1];
            float n02 = nodeMatrices[from + 2];
            float n03 = nodeMatrices[from + 3];
            rows[at] = n00 * b00 + n01 * b10 + n02 * b20;
            rows[at + 1] = n00 * b01 + n01 * b11 + n02 * b21;
            rows[at + 2] = n00 * b02 + n01 * b12 + n02 * b22;
            rows[at + 3] = n00 * b03 + n01 * b13 + n02 * b23 + n03;
            float n10 = nodeMatrices[from + 4];
            float n11 = nodeMatrices[from + 5];
            float n12 = nodeMatrices[from + 6];
            float n13 = nodeMatrices[from + 7];
            rows[at + 4] = n10 * b00 + n11 * b10 + n12 * b20;
            rows[at + 5] = n10 * b01 + n11 * b11 + n12 * b21;
            rows[at + 6] = n10 * b02 + n11 * b12 + n12 * b22;
            rows[at + 7] = n10 * b03 + n11 * b13 + n12 * b23 + n13;
            float n20 = nodeMatrices[from + 8];
            float n21 = nodeMatrices[from + 9];
            float n22 = nodeMatrices[from + 10];
            float n23 = nodeMatrices[from + 11];
            rows[at + 8] = n20 * b00 + n21 * b10 + n22 * b20;
            rows[at + 9] = n20 * b01 + n21 * b11 + n22 * b21;
            rows[at + 10] = n20 * b02 + n21 * b12 + n22 * b22;
            rows[at + 11] = n20 * b03 + n21 * b13 + n22 * b23 + n23;
            float determinant =
                    n00 * (n11 * n22 - n12 * n21) + n01 * (n12 * n20 - n10 * n22) + n02 * (n10 * n21 - n11 * n20);
            mirrors |= determinant * bindSigns[joint] < 0;
        }
        for (WeightRange range : weightRanges) {
            System.arraycopy(morphWeights, range.first, rows, 4 * range.row, range.count);
        }
        return mirrors;
    }

    /** Exporters often give each mesh its own copy of one skin. Equal skins get the same joints. */
    private static Map<Skin, Integer> listJoints(List<Model.Part> parts, List<Joint> joints) {
        Map<List<Joint>, Integer> byContent = new HashMap<>();
        Map<Skin, Integer> firstJoints = new HashMap<>();
        for (Skin skin :
                parts.stream().flatMap(part -> part.skin().stream()).distinct().toList()) {
            List<Joint> own = IntStream.range(0, skin.jointCount())
                    .mapToObj(joint -> new Joint(skin.node(joint), skin.inverseBind(joint)))
                    .toList();
            if (byContent.putIfAbsent(own, joints.size()) == null) {
                joints.addAll(own);
            }
            firstJoints.put(skin, byContent.get(own));
        }
        return firstJoints;
    }

    private float measureRadius(PoseLimits limits) {
        float radius = 0;
        BoundingBox box = new BoundingBox();
        Matrix4f toNode = new Matrix4f();
        for (PartLayout part : parts.values()) {
            float[] maxWeights = new float[part.targetCount];
            for (int target = 0; target < maxWeights.length; target++) {
                maxWeights[target] = limits.morphWeight(part.firstWeight + target);
            }
            for (int i = 0; i < part.boxes.count(); i++) {
                int node = part.node;
                if (part.jointCount > 0) {
                    int joint = part.jointRow / 3 + part.boxes.joint(i);
                    node = jointMatrices[joint] / 12;
                    readMatrix(inverseBinds, joint, toNode);
                } else if (part.transformInNode != null) {
                    toNode.set(part.transformInNode);
                } else {
                    toNode.identity();
                }
                float reach = furthestCorner(part.boxes.widest(i, maxWeights, box), toNode);
                radius = Math.max(radius, limits.distance(node) + limits.scale(node) * reach);
            }
        }
        return radius * RADIUS_MARGIN;
    }

    /** Fills {@code dest} from an array with three rows for each matrix. */
    static Matrix4f readMatrix(float[] f, int index, Matrix4f dest) {
        int at = 12 * index;
        return dest.set(
                f[at],
                f[at + 4],
                f[at + 8],
                0,
                f[at + 1],
                f[at + 5],
                f[at + 9],
                0,
                f[at + 2],
                f[at + 6],
                f[at + 10],
                0,
                f[at + 3],
                f[at + 7],
                f[at + 11],
                1);
    }

    private static float furthestCorner(BoundingBox box, Matrix4f transform) {
        float furthest = 0;
        Vector3f point = new Vector3f();
        for (int corner = 0; corner < 8; corner++) {
            point.set(
                    box.x + ((corner & 1) == 0 ? -box.halfX : box.halfX),
                    box.y + ((corner & 2) == 0 ? -box.halfY : box.halfY),
                    box.z + ((corner & 4) == 0 ? -box.halfZ : box.halfZ));
            furthest = Math.max(furthest, transform.transformPosition(point).length());
        }
        return furthest;
    }
}
