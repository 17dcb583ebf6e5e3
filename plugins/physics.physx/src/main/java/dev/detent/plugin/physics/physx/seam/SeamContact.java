package dev.detent.plugin.physics.physx.seam;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One contact of a body with scenery, and the surface that {@link InternalEdgeDetector} finds it to stand on. */
final class SeamContact {
    final Vector3d onScenery = new Vector3d();
    final Vector3d onBody = new Vector3d();
    double separation;

    /** Whether the contact is with an edge or a side that the surface hides. */
    boolean hidden;

    final Vector3d surfaceNormal = new Vector3d();

    /** The body's separation from that surface, or minus infinity if the surface too lies inside other scenery. */
    double gap;

    /** Whether the contact exists only because a seam passes under the body; a single slab would have none there. */
    boolean redundant;

    /** Loads a contact. PhysX's point is on either shape, depending on their kinds; see {@link #chooseEnds}. */
    void read(ContactModifyPair pair, int index, Vector3dc normal) {
        hidden = false;
        separation = pair.separation(index);
        pair.point(index, onScenery).fma(-separation, normal, onBody);
    }

    /**
     * Decides which of the two points from {@link #read} is on the scenery, given how far each is from its surface. If
     * both lie along one face, it is the outer one.
     */
    void chooseEnds(double firstOff, double secondOff, double tolerance, Vector3dc normal) {
        if (secondOff + Math.signum(separation) * tolerance < firstOff) {
            onScenery.set(onBody);
        }
        onScenery.fma(separation, normal, onBody);
    }

    /** Offers a surface that hides the contact. The one with the largest gap is kept, whatever the order of offers. */
    void offer(Vector3dc normal, double offeredGap) {
        if (!hidden || offeredGap > gap || (offeredGap == gap && isBefore(normal, surfaceNormal))) {
            gap = offeredGap;
            surfaceNormal.set(normal);
        }
        hidden = true;
    }

    private static boolean isBefore(Vector3dc one, Vector3dc other) {
        if (one.x() != other.x()) {
            return one.x() < other.x();
        }
        return one.y() != other.y() ? one.y() < other.y() : one.z() < other.z();
    }
}
