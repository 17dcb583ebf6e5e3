package dev.detent.plugin.assets.draco;

import static dev.detent.plugin.assets.draco.CornerTable.NONE;

import java.util.List;

/**
 * The connectivity of positions, and that of each attribute with seams, such as texture coordinates. A point is what
 * glTF calls a vertex: the corners that agree in every attribute.
 */
final class SeamedMesh {
    final CornerTable positions;

    /** Copies of the positions' table that are cut along an attribute's seams. */
    final CornerTable[] cutTables;

    /** For each corner, its point. */
    final int[] points;

    private int pointCount;

    SeamedMesh(CornerTable positions, List<RansBits> seamFlags) {
        this.positions = positions;
        cutTables = seamFlags.stream().map(flags -> cut(positions, flags)).toArray(CornerTable[]::new);
        if (cutTables.length == 0) {
            points = positions.vertices;
            pointCount = positions.vertexCount;
        } else {
            points = new int[positions.cornerCount()];
            assignPoints();
        }
    }

    int pointCount() {
        return pointCount;
    }

    private static CornerTable cut(CornerTable whole, RansBits isSeam) {
        CornerTable table = new CornerTable(whole.cornerCount(), whole.cornerCount());
        for (int corner = 0; corner < whole.cornerCount(); corner++) {
            int opposite = whole.opposite(corner);
            if (opposite > corner && !isSeam.next()) {
                table.makeOpposite(corner, opposite);
            }
        }
        for (int vertex = 0; vertex < whole.vertexCount; vertex++) {
            if (whole.firstCorners[vertex] != NONE) {
                int first = leftmost(table, whole.firstCorners[vertex]);
                for (int corner = first; corner != NONE; corner = whole.swingRightUntil(first, corner)) {
                    if (corner == first || table.swingLeft(corner) == NONE) {
                        table.firstCorners[table.vertexCount++] = corner;
                    }
                    table.vertices[corner] = table.vertexCount - 1;
                }
            }
        }
        return table;
    }

    /** Swings left as far as the table allows. A closed fan gives the start. */
    private static int leftmost(CornerTable table, int start) {
        int corner = start;
        for (int left = table.swingLeft(start); left != NONE; left = table.swingLeft(left)) {
            corner = left;
            if (left == start) {
                break;
            }
        }
        return corner;
    }

    private void assignPoints() {
        for (int vertex = 0; vertex < positions.vertexCount; vertex++) {
            if (positions.firstCorners[vertex] != NONE) {
                int first = startOfPoint(vertex);
                int before = NONE;
                for (int corner = first; corner != NONE; corner = positions.swingRightUntil(first, corner)) {
                    if (before == NONE || isSeamBetween(before, corner)) {
                        pointCount++;
                    }
                    points[corner] = pointCount - 1;
                    before = corner;
                }
            }
        }
    }

    /** A closed fan is numbered from a seam, so that the point at which it starts is not counted twice. */
    private int startOfPoint(int vertex) {
        int first = positions.firstCorners[vertex];
        if (!positions.isOnBoundary(vertex)) {
            for (CornerTable table : cutTables) {
                for (int corner = first; corner != NONE; corner = positions.swingRightUntil(first, corner)) {
                    if (table.vertices[corner] != table.vertices[first]) {
                        return corner;
                    }
                }
            }
        }
        return first;
    }

    private boolean isSeamBetween(int one, int other) {
        for (CornerTable table : cutTables) {
            if (table.vertices[one] != table.vertices[other]) {
                return true;
            }
        }
        return false;
    }
}
