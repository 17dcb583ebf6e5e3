package dev.detent.plugin.assets.gltf;

import dev.detent.assets.Mesh;
import dev.detent.plugin.Data;
import java.util.BitSet;

/** Reads all of a primitive's attributes {@code JOINTS_n} and {@code WEIGHTS_n}. */
final class JointAttributeReader {
    /** An exporter that computes the last weight as 1 minus the others can make it negative by this much. */
    private static final float ROUNDING = 1e-4f;

    /** A mesh keeps no more joints for a vertex. The lighter ones go here, since sets can share one accessor. */
    private static final int KEPT = 8;

    private final GltfPrimitive primitive;
    private HighestJoint highest = new HighestJoint(0, 0);

    /** The highest joint that moves any vertex, by which a mesh is checked against each skin that it is used with. */
    record HighestJoint(int joint, int vertex) {}

    JointAttributeReader(GltfPrimitive primitive) {
        this.primitive = primitive;
    }

    /** {@code sources} gives, for each vertex to read, its element in the accessors. */
    HighestJoint addTo(Mesh.Builder mesh, int[] sources) {
        int sets = primitive.jointSets().size();
        int each = Math.min(4 * sets, KEPT);
        int[] joints = new int[each * sources.length];
        float[] weights = new float[joints.length];
        UnpackedAccessor firstJoints = jointsOf(0);
        BitSet weighted = new BitSet();
        for (int set = 0; set < sets; set++) {
            UnpackedAccessor setJoints = jointsOf(set);
            UnpackedAccessor setWeights = attribute("WEIGHTS_", set).withNormalized(true);
            for (int vertex = 0; vertex < sources.length; vertex++) {
                for (int i = 0; i < 4; i++) {
                    float weight = setWeights.get(sources[vertex], i);
                    if (!Float.isFinite(weight) || weight < -ROUNDING) {
                        throw primitive.error("vertex " + sources[vertex] + " has the weight " + weight);
                    }
                    if (weight > 0) {
                        int joint = joint(setJoints, sources[vertex], i);
                        int slot = 4 * set < each ? each * vertex + 4 * set + i : lightest(weights, each * vertex);
                        if (weight > weights[slot]) {
                            joints[slot] = joint;
                            weights[slot] = weight;
                        }
                        weighted.set(vertex);
                    }
                }
            }
        }
        // A vertex with no weight follows its first joint.
        for (int vertex = weighted.nextClearBit(0);
                vertex < sources.length;
                vertex = weighted.nextClearBit(vertex + 1)) {
            joints[each * vertex] = joint(firstJoints, sources[vertex], 0);
        }
        mesh.joints(joints, weights);
        return highest;
    }

    private static int lightest(float[] weights, int start) {
        int lightest = start;
        for (int slot = start + 1; slot < start + KEPT; slot++) {
            lightest = weights[slot] <= weights[lightest] ? slot : lightest;
        }
        return lightest;
    }

    private int joint(UnpackedAccessor joints, int vertex, int slot) {
        float joint = joints.get(vertex, slot);
        if (joint < 0 || joint >= GltfLimits.JOINTS || joint != Math.rint(joint)) {
            throw primitive.error("vertex " + vertex + " uses joint " + Data.of(joint) + ", which no skin has");
        }
        if (joint > highest.joint) {
            highest = new HighestJoint((int) joint, vertex);
        }
        return (int) joint;
    }

    private UnpackedAccessor jointsOf(int set) {
        return attribute("JOINTS_", set).withNormalized(false);
    }

    private UnpackedAccessor attribute(String prefix, int set) {
        String semantic = prefix + primitive.jointSets().get(set);
        return primitive.perVertex(primitive.attribute(semantic), semantic, "VEC4");
    }
}
