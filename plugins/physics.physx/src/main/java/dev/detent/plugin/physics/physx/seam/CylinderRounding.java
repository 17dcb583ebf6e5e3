package dev.detent.plugin.physics.physx.seam;

import dev.detent.physics.Shape;
import dev.detent.physics.touch.CylinderContacts;
import dev.detent.plugin.physics.physx.body.ColliderPart;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Moves the contacts of a cylinder, which PhysX has as a prism, to where {@link CylinderContacts} says.
 *
 * <p>PhysX also keeps a contact for some steps, and its normal then turns with the cylinder, which would drive that
 * forwards. So the normal is found again, as the direction from the other shape to the cylinder's axis.
 */
final class CylinderRounding {
    /** The cosine of about 25 degrees, which is more than an old normal turns. */
    private static final double SAME_CONTACT = 0.9;

    /** Rolling does not tilt a normal towards the axis. One that differs by more in that is at a rim, and stays. */
    private static final double SAME_TILT = 0.05;

    private static final double SAME_FACE = 0.9999;

    private final Vector3d centre = new Vector3d();
    private final Vector3d axis = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private final Vector3d point = new Vector3d();
    private final Vector3d away = new Vector3d();
    private final Vector3f local = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private double halfHeight;

    /** The height of the other part along a renewed normal. */
    private double level;

    /**
     * Corrects the contacts of whichever of a pair's two parts are cylinders.
     *
     * @param renewNormals false if seam correction has chosen them
     */
    void correct(ContactModifyPair pair, ColliderPart first, ColliderPart second, boolean renewNormals) {
        if (first.shape instanceof Shape.Cylinder cylinder) {
            correct(pair, 0, cylinder, renewNormals ? second : null);
        }
        if (second.shape instanceof Shape.Cylinder cylinder) {
            correct(pair, 1, cylinder, renewNormals ? first : null);
        }
    }

    private void correct(ContactModifyPair pair, int side, Shape.Cylinder cylinder, @Nullable ColliderPart other) {
        pair.position(side, centre);
        pair.rotation(side, rotation).transform(axis.set(0, 1, 0));
        halfHeight = cylinder.height() / 2;
        // A contact's normal points to the first shape.
        int sign = side == 0 ? 1 : -1;
        int count = pair.loadContacts();
        for (int patch = 0, first = 0; first < count && patch < count; patch++) {
            int end = Math.min(count, first + pair.patchSize(patch));
            pair.normal(patch, normal).mul(sign);
            if (axis.cross(normal, away).length() < CylinderContacts.STANDING) {
                first = end;
                continue;
            }
            if (other != null && renewNormal(pair, 1 - side, other, first, end)) {
                pair.setNormal(patch, first, normal.mul(sign, point));
                placeExactly(pair, 1 - side, other, cylinder.radius(), first, end);
            } else {
                for (int i = first; i < end; i++) {
                    double lift = CylinderContacts.round(centre, axis, cylinder.radius(), normal, pair.point(i, point));
                    pair.setPoint(i, point);
                    pair.setSeparation(i, pair.separation(i) - lift);
                }
            }
            first = end;
        }
    }

    /** Takes the normal from a patch's deepest contact, and returns whether it could. */
    private boolean renewNormal(ContactModifyPair pair, int side, ColliderPart other, int first, int end) {
        int deepest = first;
        for (int i = first + 1; i < end; i++) {
            deepest = pair.separation(i) < pair.separation(deepest) ? i : deepest;
        }
        double distance = distanceFrom(pair, side, other, along(pair, deepest));
        if (!(distance > 0
                && away.dot(normal) > SAME_CONTACT
                && Math.abs(away.dot(axis) - normal.dot(axis)) < SAME_TILT)) {
            return false;
        }
        normal.set(away);
        level = centre.dot(normal) + along(pair, deepest) * axis.dot(normal) - distance;
        return true;
    }

    /**
     * Puts a patch's contacts on the round side. The two outermost go to the rims if the same face lies under those,
     * since PhysX's old contacts may all have come to lie on one rim, over which a wheel would tip.
     */
    private void placeExactly(ContactModifyPair pair, int side, ColliderPart other, double radius, int first, int end) {
        int low = first;
        int high = end - 1;
        for (int i = first; i < end; i++) {
            low = along(pair, i) < along(pair, low) ? i : low;
            high = along(pair, i) > along(pair, high) ? i : high;
        }
        for (int i = first; i < end; i++) {
            double along = along(pair, i);
            if (low != high && (i == low || i == high)) {
                double rim = i == low ? -halfHeight : halfHeight;
                along = distanceFrom(pair, side, other, rim) > 0 && away.dot(normal) > SAME_FACE ? rim : along;
            }
            point.set(normal)
                    .fma(-normal.dot(axis), axis)
                    .normalize(-radius)
                    .fma(along, axis)
                    .add(centre);
            pair.setPoint(i, point);
            pair.setSeparation(i, point.dot(normal) - level);
        }
    }

    /** The distance of a point on the axis from the other part, with its direction in {@link #away}; NaN if unknown. */
    private double distanceFrom(ContactModifyPair pair, int side, ColliderPart other, double along) {
        away.set(centre).fma(along, axis).sub(pair.position(side, point));
        if (!other.moveToNearest(local.set(pair.rotation(side, rotation).transformInverse(away)))) {
            return Double.NaN;
        }
        double distance = rotation.transform(away.sub(local)).length();
        away.div(distance);
        return distance;
    }

    /** How far along the axis a contact is. */
    private double along(ContactModifyPair pair, int contact) {
        return Math.max(
                -halfHeight, Math.min(pair.point(contact, point).sub(centre).dot(axis), halfHeight));
    }
}
