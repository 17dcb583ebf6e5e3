package dev.detent.plugin.physics.ode.geometry;

import org.joml.Matrix3d;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An axis-aligned box that moves in a straight line. On a diagonal it covers far less than its overall bounds. */
public record SweptAabb(Vector3dc centre, Vector3dc halfSize, Vector3dc displacement) {
    public static SweptAabb of(Aabb start, Vector3dc displacement) {
        return new SweptAabb(start.centre(), start.halfSize(), displacement);
    }

    public boolean crosses(Aabb bounds) {
        return entryFraction(bounds) <= 1;
    }

    /** The fraction of the move at which it first meets some bounds; infinity if it never does. */
    double entryFraction(Aabb bounds) {
        double enter = 0;
        double leave = 1;
        for (int axis = 0; axis < 3; axis++) {
            double min = axis == 0 ? bounds.minX() : axis == 1 ? bounds.minY() : bounds.minZ();
            double max = axis == 0 ? bounds.maxX() : axis == 1 ? bounds.maxY() : bounds.maxZ();
            double low = min - halfSize.get(axis) - centre.get(axis);
            double high = max + halfSize.get(axis) - centre.get(axis);
            double length = displacement.get(axis);
            if (length != 0) {
                enter = Math.max(enter, (length > 0 ? low : high) / length);
                leave = Math.min(leave, (length > 0 ? high : low) / length);
            } else if (low > 0 || high < 0) {
                return Double.POSITIVE_INFINITY;
            }
        }
        return enter <= leave ? enter : Double.POSITIVE_INFINITY;
    }

    /** A swept box that covers this one, in the space of a body with a given pose. */
    SweptAabb toLocalSpace(Vector3dc position, Quaterniondc rotation) {
        Matrix3d inverse = new Matrix3d().set(rotation).transpose();
        Vector3d half = new Vector3d();
        Vector3d column = new Vector3d();
        for (int axis = 0; axis < 3; axis++) {
            half.add(inverse.getColumn(axis, column).absolute().mul(halfSize.get(axis)));
        }
        return new SweptAabb(
                new Vector3d(centre).sub(position).mul(inverse), half, new Vector3d(displacement).mul(inverse));
    }
}
