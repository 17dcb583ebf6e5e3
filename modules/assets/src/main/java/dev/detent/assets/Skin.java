package dev.detent.assets;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** The joints that move a skinned mesh. Immutable, and safe on any thread. */
public final class Skin {
    /** As many as the 16 bits of a joint index in glTF can name. */
    static final int MAX_JOINTS = 1 << 16;

    private final int[] nodes;
    private final List<Matrix4fc> inverseBinds;

    private Skin(int[] nodes, List<Matrix4fc> inverseBinds) {
        this.nodes = nodes;
        this.inverseBinds = inverseBinds;
    }

    /**
     * A skin with a node and an inverse bind matrix for each joint.
     *
     * @throws IllegalArgumentException if their numbers differ, are 0 or are above 65,536, or a matrix is not finite
     */
    public static Skin of(int[] nodes, List<? extends Matrix4fc> inverseBinds) {
        if (nodes.length == 0 || nodes.length > MAX_JOINTS) {
            throw new IllegalArgumentException(
                    "a skin must have 1 to " + MAX_JOINTS + " joints, but has " + nodes.length);
        }
        if (inverseBinds.size() != nodes.length || !inverseBinds.stream().allMatch(Matrix4fc::isFinite)) {
            throw new IllegalArgumentException("each joint of a skin needs a finite inverse bind matrix");
        }
        return new Skin(
                nodes.clone(),
                inverseBinds.stream().<Matrix4fc>map(Matrix4f::new).toList());
    }

    /** The number of joints. */
    public int jointCount() {
        return nodes.length;
    }

    /** The index of a joint's node in {@link Model#nodes}. */
    public int node(int joint) {
        return nodes[joint];
    }

    /** The transform from the mesh's space to a joint's. */
    public Matrix4fc inverseBind(int joint) {
        return inverseBinds.get(joint);
    }
}
