package dev.detent.animation.sampling;

import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.StateVisitor;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.jspecify.annotations.Nullable;

/**
 * The rotations that gameplay adds to a model's nodes, in the order of the nodes. Each also keeps its value of the
 * frame before, to blend from. A turn that has been removed stays, as the identity.
 */
@Rewound
public final class NodeTurns {
    private int[] nodes = {};
    private float[] now = {};
    private float[] before = {};

    /** Returns its argument. */
    public static Quaternionfc requireRotation(Quaternionfc rotation) {
        float squared = rotation.lengthSquared();
        if (!(squared > 1e-12f && squared < 1e12f)) {
            throw new IllegalArgumentException("A rotation must be finite and not zero, but is " + rotation + ".");
        }
        return rotation;
    }

    /** Null if there are none. The turn of a node that a later build's model lacks is left out. */
    public static @Nullable NodeTurns read(SaveReader in, Skeleton skeleton) {
        if (!in.has("turns")) {
            return null;
        }
        NodeTurns turns = new NodeTurns();
        for (SaveReader section : in.sections("turns")) {
            float[] q = section.finiteFloats("rotation", 4);
            String node = section.text("node");
            if (skeleton.hasNode(node)) {
                turns.set(skeleton.node(node), requireRotation(new Quaternionf(q[0], q[1], q[2], q[3])));
            }
        }
        return turns;
    }

    public void write(SaveWriter out, Skeleton skeleton) {
        List<Integer> turned = IntStream.range(0, nodes.length)
                .filter(i -> !isRemoved(i))
                .boxed()
                .toList();
        if (!turned.isEmpty()) {
            out.sections("turns", turned, (section, i) -> {
                section.text("node", skeleton.name(nodes[i]));
                section.floats("rotation", Arrays.copyOfRange(now, 4 * i, 4 * i + 4));
            });
        }
    }

    public void set(int node, Quaternionfc rotation) {
        int index = Arrays.binarySearch(nodes, node);
        if (index < 0) {
            index = -index - 1;
            insert(index, node);
        }
        now[4 * index] = rotation.x();
        now[4 * index + 1] = rotation.y();
        now[4 * index + 2] = rotation.z();
        now[4 * index + 3] = rotation.w();
    }

    /** Makes the present the moment that presentations blend from. */
    public void startFrame() {
        System.arraycopy(now, 0, before, 0, now.length);
    }

    public void visitState(StateVisitor visitor, Skeleton skeleton) {
        for (int i = 0; i < nodes.length; i++) {
            if (!isRemoved(i)) {
                visitor.enter(skeleton.name(nodes[i]));
                visitor.quaternion("turn", now[4 * i], now[4 * i + 1], now[4 * i + 2], now[4 * i + 3]);
                visitor.leave();
            }
        }
    }

    int size() {
        return nodes.length;
    }

    int node(int index) {
        return nodes[index];
    }

    /** Rotates the axes of a node's matrix, and leaves its origin. */
    void apply(int index, float blend, float[] m, int at) {
        float[] a = blend < 1 ? before : now;
        float[] b = now;
        int q = 4 * index;
        if (isIdentity(a, q) && isIdentity(b, q)) {
            return;
        }
        float ofA = a[q] * b[q] + a[q + 1] * b[q + 1] + a[q + 2] * b[q + 2] + a[q + 3] * b[q + 3] < 0
                ? blend - 1
                : 1 - blend;
        float x = ofA * a[q] + blend * b[q];
        float y = ofA * a[q + 1] + blend * b[q + 1];
        float z = ofA * a[q + 2] + blend * b[q + 2];
        float w = ofA * a[q + 3] + blend * b[q + 3];
        float twice = 2 / (x * x + y * y + z * z + w * w);
        for (int i = at; i < at + 3; i++) {
            float crossX = twice * (y * m[i + 8] - z * m[i + 4]);
            float crossY = twice * (z * m[i] - x * m[i + 8]);
            float crossZ = twice * (x * m[i + 4] - y * m[i]);
            m[i] += w * crossX + y * crossZ - z * crossY;
            m[i + 4] += w * crossY + z * crossX - x * crossZ;
            m[i + 8] += w * crossZ + x * crossY - y * crossX;
        }
    }

    private boolean isRemoved(int index) {
        return isIdentity(now, 4 * index);
    }

    private void insert(int index, int node) {
        nodes = Arrays.copyOf(nodes, nodes.length + 1);
        System.arraycopy(nodes, index, nodes, index + 1, nodes.length - 1 - index);
        nodes[index] = node;
        now = withIdentityAt(now, 4 * index);
        before = withIdentityAt(before, 4 * index);
    }

    private static float[] withIdentityAt(float[] rotations, int at) {
        return FloatBuffer.allocate(rotations.length + 4)
                .put(rotations, 0, at)
                .put(new float[] {0, 0, 0, 1})
                .put(rotations, at, rotations.length - at)
                .array();
    }

    private static boolean isIdentity(float[] q, int at) {
        return q[at] == 0 && q[at + 1] == 0 && q[at + 2] == 0;
    }
}
