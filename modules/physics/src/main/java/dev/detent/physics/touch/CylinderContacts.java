package dev.detent.physics.touch;

import dev.detent.physics.geometry.TriangleMesh;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Makes a cylinder that is simulated as a prism roll as a round one does. A prism tips over one edge after another, and
 * loses a fifth of its speed in each turn. So each contact on its side is moved to where the round side would touch.
 */
public final class CylinderContacts {
    /** The sine between the axis and a normal below which the cylinder stands on its cap, and needs all its points. */
    public static final double STANDING = 0.3;

    /** How far an edge next to the lowest one lies above the round side, as a fraction of the radius. */
    private static final double MAX_LIFT = 1 - StrictMath.cos(2 * Math.PI / TriangleMesh.PRISM_SIDES);

    private CylinderContacts() {}

    /**
     * Moves a contact's point, which may lie on either body, and returns by how much the gap is smaller there.
     *
     * @param axis the cylinder's, of unit length
     * @param normal of unit length, and of either sign
     */
    public static double round(Vector3dc centre, Vector3dc axis, double radius, Vector3dc normal, Vector3d point) {
        Vector3d rolling = axis.cross(normal, new Vector3d());
        double sine = rolling.length();
        if (sine < STANDING) {
            return 0;
        }
        double ahead = point.dot(rolling.div(sine)) - centre.dot(rolling);
        point.fma(-ahead, rolling);
        double lift = radius - Math.sqrt(Math.max(0, radius * radius - ahead * ahead));
        return sine * Math.min(lift, MAX_LIFT * radius);
    }
}
