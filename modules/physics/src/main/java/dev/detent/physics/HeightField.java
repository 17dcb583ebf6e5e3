package dev.detent.physics;

import dev.detent.physics.geometry.TriangleMesh;
import dev.detent.physics.validation.PhysicsRange;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A terrain for a static body: heights on a regular grid that is centred on the origin. Column 0 is at the lowest X,
 * and row 0 at the lowest Z. Each cell is two triangles, which share the diagonal from its corner of higher X and lower
 * Z to the opposite one. Like a mesh, it is solid only from above. Immutable, and safe on any thread.
 */
public final class HeightField implements Shape {
    private final float sizeX;
    private final float sizeZ;
    private final int columns;
    final float[] heights;
    private final float radius;
    private final ScaledShapeCache lastScaled = new ScaledShapeCache();
    private @Nullable MeshShape mesh;

    HeightField(float sizeX, float sizeZ, float[][] given) {
        this.sizeX = checkedSize("X", sizeX, given.length == 0 ? 0 : given[0].length);
        this.sizeZ = checkedSize("Z", sizeZ, given.length);
        columns = given[0].length;
        heights = new float[columns * given.length];
        float highest = 0;
        for (int row = 0; row < given.length; row++) {
            if (given[row].length != columns) {
                throw new IllegalArgumentException("each row of a height field must have " + columns
                        + " heights, as the first has, but row " + row + " has " + given[row].length);
            }
            for (int column = 0; column < columns; column++) {
                float height = PhysicsRange.OFFSET.require("each height of a height field", given[row][column]);
                heights[row * columns + column] = height;
                highest = Math.max(highest, Math.abs(height));
            }
        }
        radius = Vector3f.length(sizeX / 2, highest, sizeZ / 2);
    }

    /** Its full size along X. */
    public float sizeX() {
        return sizeX;
    }

    /** Its full size along Z. */
    public float sizeZ() {
        return sizeZ;
    }

    /** How many heights it has along X. */
    public int columns() {
        return columns;
    }

    /** How many heights it has along Z. */
    public int rows() {
        return heights.length / columns;
    }

    /** The height at a point of the grid, in metres. */
    public float height(int column, int row) {
        return heights[Objects.checkIndex(row, rows()) * columns + Objects.checkIndex(column, columns)];
    }

    /** The same surface as triangles. Every call returns the same mesh, so its bodies share the backend's copy. */
    public synchronized MeshShape toMesh() {
        if (mesh == null) {
            mesh = new MeshShape(TriangleMesh.grid(sizeX, sizeZ, columns, heights));
        }
        return mesh;
    }

    /** A mirror image is refused, because its cells would have to be split along the other diagonal. */
    @Override
    public Shape scaled(Vector3fc scale) {
        if (scale.x() < 0 || scale.y() < 0 || scale.z() < 0) {
            throw new IllegalArgumentException("a height field cannot be mirrored");
        }
        return lastScaled.get(scale, () -> {
            float[][] scaled = new float[rows()][columns];
            for (int at = 0; at < heights.length; at++) {
                scaled[at / columns][at % columns] = heights[at] * scale.y();
            }
            return new HeightField(sizeX * scale.x(), sizeZ * scale.z(), scaled);
        });
    }

    @Override
    public float boundingRadius() {
        return radius;
    }

    @Override
    public float volume() {
        return 0;
    }

    @Override
    public boolean isConvex() {
        return false;
    }

    private static float checkedSize(String axis, float size, int count) {
        PhysicsRange.SAMPLES.requireCount("the number of heights along " + axis, count);
        PhysicsRange.SIZE.require("the size of a height field along " + axis, size);
        PhysicsRange.SIZE.require("the distance between heights along " + axis, size / (count - 1));
        return size;
    }
}
