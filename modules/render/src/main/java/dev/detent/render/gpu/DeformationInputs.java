package dev.detent.render.gpu;

import dev.detent.assets.Mesh;
import dev.detent.assets.MorphTarget;
import dev.detent.plugin.InputException;
import dev.detent.render.PoseBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.function.Function;

/**
 * Sizes and writes the buffers that the variants of {@link StockShader#withDeformation} read. Both buffers are arrays
 * of <i>rows</i> of 16 bytes. {@code deviceRows} is the most rows that the device allows a shader to read from one
 * buffer. Safe on any thread.
 */
public final class DeformationInputs {
    // The rows of a mesh are read by deformation.glsl. They are ints, and hold floats as their bits.
    // - A header: the numbers of vertices, of morph targets, and of the attributes that the targets move.
    // - For each vertex, for each group of four of its joints: their indices, and then their weights.
    // - For each target, for each vertex: the offsets of the position, the normal and the tangent, as far as needed.
    //   A target's rows lie together, so those with a weight of 0 never enter the GPU's cache.
    private static final int ROW = 4;

    /** One GiB, so that sizes in bytes fit in an int, with room to grow a buffer. */
    private static final int MAX_ROWS = 1 << 26;

    private DeformationInputs() {}

    /** Whether a mesh has joints or morph targets. */
    public static boolean isDeformed(Mesh mesh) {
        return mesh.jointsPerVertex() > 0 || !mesh.morphTargets().isEmpty();
    }

    /**
     * The number of floats that {@link PoseBuffer#copyRows} writes.
     *
     * @throws InputException if the device cannot read that many
     */
    public static int floatsOfPoses(PoseBuffer poses, long deviceRows) {
        if (poses.rowCount() > Math.min(deviceRows, MAX_ROWS)) {
            throw tooLarge(
                    "the poses of the animated models",
                    poses.rowCount(),
                    deviceRows,
                    "show fewer of them at once, or give them fewer bones");
        }
        return ROW * poses.rowCount();
    }

    /**
     * The number of ints that {@link #writeMesh} writes.
     *
     * @throws InputException if the device cannot read that many
     */
    public static int intsOfMesh(Mesh mesh, long deviceRows) {
        long targets = mesh.morphTargets().size();
        long rows = 1 + mesh.vertexCount() * (2L * mesh.jointsPerVertex() / ROW + targets * morphedAttributes(mesh));
        if (rows > Math.min(deviceRows, MAX_ROWS)) {
            throw tooLarge(
                    "the joints and the " + targets + " morph targets of a mesh of " + mesh.vertexCount() + " vertices",
                    rows,
                    deviceRows,
                    "split the mesh, or remove some of its targets");
        }
        return ROW * (int) rows;
    }

    /** Appends a mesh's joints, their weights and its morph targets, in a layout that may change in any release. */
    public static void writeMesh(Mesh mesh, IntBuffer dest) {
        int attributes = morphedAttributes(mesh);
        dest.put(mesh.vertexCount())
                .put(mesh.morphTargets().size())
                .put(attributes)
                .put(0);
        IntBuffer joints = mesh.joints();
        FloatBuffer weights = mesh.jointWeights();
        while (joints.hasRemaining()) {
            for (int i = 0; i < ROW; i++) {
                dest.put(joints.get());
            }
            putRow(weights, ROW, dest);
        }
        for (MorphTarget target : mesh.morphTargets()) {
            FloatBuffer[] offsets = {target.positions(), target.normals(), target.tangents()};
            for (int row = 0; row < attributes * mesh.vertexCount(); row++) {
                putRow(offsets[row % attributes], 3, dest);
            }
        }
    }

    /** 1 for positions, 2 for those and normals, or 3 for tangents too. */
    private static int morphedAttributes(Mesh mesh) {
        if (anyTargetMoves(mesh, MorphTarget::tangents) && mesh.tangents().hasRemaining()) {
            return 3;
        }
        return anyTargetMoves(mesh, MorphTarget::normals) ? 2 : 1;
    }

    private static boolean anyTargetMoves(Mesh mesh, Function<MorphTarget, FloatBuffer> attribute) {
        return mesh.morphTargets().stream().map(attribute).anyMatch(FloatBuffer::hasRemaining);
    }

    private static void putRow(FloatBuffer from, int floats, IntBuffer dest) {
        for (int i = 0; i < ROW; i++) {
            dest.put(i < floats && from.hasRemaining() ? Float.floatToRawIntBits(from.get()) : 0);
        }
    }

    private static InputException tooLarge(String what, long rows, long deviceRows, String remedy) {
        return new InputException(
                what + " take " + ROW * Integer.BYTES * rows + " bytes, but the limit on this device is "
                        + ROW * Integer.BYTES * Math.min(deviceRows, MAX_ROWS) + "; " + remedy);
    }
}
