package dev.detent.render.pose;

import dev.detent.assets.Mesh;
import dev.detent.assets.MorphTarget;
import dev.detent.render.batch.BoundingBox;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Bounds a mesh in any pose without visiting its vertices. Each joint has a box round the vertices that it moves, in
 * the mesh's space. A skinned vertex is a weighted mean of points in those boxes, so it lies within their bounds. Each
 * morph target has a box round its offsets, which is added to the others in proportion to its weight.
 *
 * <p>A box is six floats: its centre and its half extents. A mesh with no joints has one box.
 */
final class JointBoxes {
    private static final int FLOATS = 6;

    /** The joint of each box. A joint that moves no vertex has none. */
    private final int[] joints;

    private final float[] boxes;
    private final float[] targetBoxes;

    JointBoxes(Mesh mesh) {
        if (mesh.jointsPerVertex() == 0) {
            BoundingBox all = BoundingBox.of(mesh.bounds());
            joints = new int[] {0};
            boxes = new float[] {all.x, all.y, all.z, all.halfX, all.halfY, all.halfZ};
        } else {
            float[] ranges = rangesByJoint(mesh);
            joints = IntStream.range(0, ranges.length / FLOATS)
                    .filter(joint -> ranges[FLOATS * joint] <= ranges[FLOATS * joint + 3])
                    .toArray();
            boxes = new float[FLOATS * joints.length];
            for (int i = 0; i < joints.length; i++) {
                rangeToBox(ranges, joints[i], boxes, i);
            }
        }
        targetBoxes = targetBoxes(mesh.morphTargets());
    }

    int count() {
        return joints.length;
    }

    int joint(int box) {
        return joints[box];
    }

    /** Fills {@code dest} with one of the boxes, grown for all morph weights up to given absolute values. */
    BoundingBox widest(int box, float[] maxWeights, BoundingBox dest) {
        int at = FLOATS * box;
        dest.set(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3], boxes[at + 4], boxes[at + 5]);
        for (int target = 0; target < maxWeights.length; target++) {
            int from = FLOATS * target;
            dest.halfX += maxWeights[target] * (Math.abs(targetBoxes[from]) + targetBoxes[from + 3]);
            dest.halfY += maxWeights[target] * (Math.abs(targetBoxes[from + 1]) + targetBoxes[from + 4]);
            dest.halfZ += maxWeights[target] * (Math.abs(targetBoxes[from + 2]) + targetBoxes[from + 5]);
        }
        return dest;
    }

    /** Fills {@code dest} with the bounds of a mesh with no joints, whose morph weights start at an index. */
    void boundRigid(float[] rows, int firstWeight, BoundingBox dest) {
        dest.set(boxes[0], boxes[1], boxes[2], boxes[3], boxes[4], boxes[5]);
        addTargets(rows, firstWeight, dest);
    }

    /** Fills {@code dest} with the bounds of a skinned mesh, whose matrices and morph weights start at two indices. */
    void boundSkinned(float[] rows, int firstMatrix, int firstWeight, BoundingBox dest) {
        BoundingBox morph = dest.set(0, 0, 0, 0, 0, 0);
        addTargets(rows, firstWeight, morph);
        float minX = Float.POSITIVE_INFINITY;
        float minY = minX;
        float minZ = minX;
        float maxX = Float.NEGATIVE_INFINITY;
        float maxY = maxX;
        float maxZ = maxX;
        for (int i = 0; i < joints.length; i++) {
            int at = firstMatrix + 12 * joints[i];
            int box = FLOATS * i;
            float x = boxes[box] + morph.x;
            float y = boxes[box + 1] + morph.y;
            float z = boxes[box + 2] + morph.z;
            float halfX = boxes[box + 3] + morph.halfX;
            float halfY = boxes[box + 4] + morph.halfY;
            float halfZ = boxes[box + 5] + morph.halfZ;
            float centre = centre(rows, at, x, y, z);
            float half = half(rows, at, halfX, halfY, halfZ);
            minX = lower(minX, centre - half);
            maxX = higher(maxX, centre + half);
            centre = centre(rows, at + 4, x, y, z);
            half = half(rows, at + 4, halfX, halfY, halfZ);
            minY = lower(minY, centre - half);
            maxY = higher(maxY, centre + half);
            centre = centre(rows, at + 8, x, y, z);
            half = half(rows, at + 8, halfX, halfY, halfZ);
            minZ = lower(minZ, centre - half);
            maxZ = higher(maxZ, centre + half);
        }
        dest.set(
                (minX + maxX) / 2,
                (minY + maxY) / 2,
                (minZ + maxZ) / 2,
                (maxX - minX) / 2,
                (maxY - minY) / 2,
                (maxZ - minZ) / 2);
    }

    private void addTargets(float[] rows, int firstWeight, BoundingBox box) {
        for (int at = 0; at < targetBoxes.length; at += FLOATS) {
            float weight = rows[firstWeight + at / FLOATS];
            box.x += weight * targetBoxes[at];
            box.y += weight * targetBoxes[at + 1];
            box.z += weight * targetBoxes[at + 2];
            box.halfX += Math.abs(weight) * targetBoxes[at + 3];
            box.halfY += Math.abs(weight) * targetBoxes[at + 4];
            box.halfZ += Math.abs(weight) * targetBoxes[at + 5];
        }
    }

    private static float centre(float[] rows, int at, float x, float y, float z) {
        return rows[at] * x + rows[at + 1] * y + rows[at + 2] * z + rows[at + 3];
    }

    private static float half(float[] rows, int at, float x, float y, float z) {
        return Math.abs(rows[at]) * x + Math.abs(rows[at + 1]) * y + Math.abs(rows[at + 2]) * z;
    }

    /** Faster than {@code Math.min}, which must tell 0.0 from -0.0 and pass on NaNs. */
    private static float lower(float least, float value) {
        return value < least ? value : least;
    }

    private static float higher(float most, float value) {
        return value > most ? value : most;
    }

    /** For each joint, the least x, y and z of the vertices that it moves, and then the greatest. */
    private static float[] rangesByJoint(Mesh mesh) {
        IntBuffer indices = mesh.joints();
        FloatBuffer weights = mesh.jointWeights();
        FloatBuffer positions = mesh.positions();
        float[] ranges = emptyRanges(
                IntStream.range(0, indices.limit()).map(indices::get).max().orElse(0) + 1);
        int each = mesh.jointsPerVertex();
        for (int i = 0; i < indices.limit(); i++) {
            if (weights.get(i) != 0) {
                include(positions, i / each, ranges, indices.get(i));
            }
        }
        return ranges;
    }

    private static float[] targetBoxes(List<MorphTarget> targets) {
        float[] ranges = emptyRanges(targets.size());
        float[] result = new float[ranges.length];
        for (int target = 0; target < targets.size(); target++) {
            FloatBuffer offsets = targets.get(target).positions();
            for (int vertex = 0; vertex < offsets.limit() / 3; vertex++) {
                include(offsets, vertex, ranges, target);
            }
            if (offsets.limit() > 0) {
                rangeToBox(ranges, target, result, target);
            }
        }
        return result;
    }

    private static float[] emptyRanges(int count) {
        float[] ranges = new float[FLOATS * count];
        for (int at = 0; at < ranges.length; at += FLOATS) {
            Arrays.fill(ranges, at, at + 3, Float.POSITIVE_INFINITY);
            Arrays.fill(ranges, at + 3, at + FLOATS, Float.NEGATIVE_INFINITY);
        }
        return ranges;
    }

    private static void include(FloatBuffer points, int point, float[] ranges, int range) {
        for (int axis = 0; axis < 3; axis++) {
            int at = FLOATS * range + axis;
            ranges[at] = lower(ranges[at], points.get(3 * point + axis));
            ranges[at + 3] = higher(ranges[at + 3], points.get(3 * point + axis));
        }
    }

    private static void rangeToBox(float[] ranges, int range, float[] dest, int box) {
        for (int axis = 0; axis < 3; axis++) {
            float min = ranges[FLOATS * range + axis];
            float max = ranges[FLOATS * range + axis + 3];
            dest[FLOATS * box + axis] = (min + max) / 2;
            dest[FLOATS * box + axis + 3] = (max - min) / 2;
        }
    }
}
