package dev.detent.render.component;

import dev.detent.assets.Mesh;
import dev.detent.plugin.Data;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A grid of heights, centred on the origin in X and Z. Each row runs along X, and the rows follow each other along Z.
 */
final class HeightGrid {
    private static final int MAX_SAMPLES = 1025;
    private static final double MIN_SIZE = 1e-3;
    private static final double MAX_METRES = 1e6;

    private final float sizeX;
    private final float sizeZ;
    private final int columns;
    private final int rows;
    private final float[] heights;

    /** Reads and checks the value of the key {@code heightField}. */
    HeightGrid(Data field) {
        field.allowKeys("heightField", List.of("size", "heights"));
        Data size = field.get("size");
        size.asFloats(2);
        sizeX = size.items().get(0).asFloat(MIN_SIZE, MAX_METRES);
        sizeZ = size.items().get(1).asFloat(MIN_SIZE, MAX_METRES);
        List<Data> lines = samples(field.get("heights"), "rows");
        rows = lines.size();
        columns = samples(lines.get(0), "heights in each row").size();
        heights = new float[rows * columns];
        for (int z = 0; z < rows; z++) {
            List<Data> row = lines.get(z).items();
            if (row.size() != columns) {
                throw lines.get(z)
                        .error("this row of \"heights\" has " + row.size() + " numbers, but the first has " + columns);
            }
            for (int x = 0; x < columns; x++) {
                heights[z * columns + x] = row.get(x).asFloat(-MAX_METRES, MAX_METRES);
            }
        }
    }

    /** A smooth-shaded surface that faces up. Each cell is split between its corners (+X, -Z) and (-X, +Z). */
    Mesh mesh() {
        FloatBuffer positions = FloatBuffer.allocate(3 * heights.length);
        FloatBuffer normals = FloatBuffer.allocate(3 * heights.length);
        IntBuffer indices = IntBuffer.allocate(6 * (rows - 1) * (columns - 1));
        Vector3f normal = new Vector3f();
        for (int z = 0; z < rows; z++) {
            for (int x = 0; x < columns; x++) {
                int here = z * columns + x;
                positions.put(sizeX * (x / (columns - 1f) - 0.5f));
                positions.put(heights[here]);
                positions.put(sizeZ * (z / (rows - 1f) - 0.5f));
                normal.set(-slope(here, x, columns, 1, sizeX), 1, -slope(here, z, rows, columns, sizeZ))
                        .normalize();
                normals.put(normal.x).put(normal.y).put(normal.z);
                if (x > 0 && z > 0) {
                    indices.put(here - columns - 1).put(here - 1).put(here - columns);
                    indices.put(here - columns).put(here - 1).put(here);
                }
            }
        }
        return Mesh.builder(positions.array())
                .normals(normals.array())
                .indices(indices.array())
                .build();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HeightGrid field
                && sizeX == field.sizeX
                && sizeZ == field.sizeZ
                && columns == field.columns
                && Arrays.equals(heights, field.heights);
    }

    @Override
    public int hashCode() {
        return Objects.hash(sizeX, sizeZ, columns, Arrays.hashCode(heights));
    }

    /**
     * The slope along one axis, between a sample's neighbours. At an edge, the sample stands in for the missing one.
     */
    private float slope(int sample, int along, int count, int stride, float size) {
        int before = along > 0 ? 1 : 0;
        int after = along < count - 1 ? 1 : 0;
        float rise = heights[sample + after * stride] - heights[sample - before * stride];
        return rise * (count - 1) / (size * (before + after));
    }

    private static List<Data> samples(Data list, String what) {
        List<Data> items = list.items();
        if (items.size() < 2 || items.size() > MAX_SAMPLES) {
            throw list.expected("a list of 2 to " + MAX_SAMPLES + " " + what);
        }
        return items;
    }
}
