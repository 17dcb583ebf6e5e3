package dev.detent.plugin.physics.physx.seam;

import dev.detent.plugin.physics.physx.body.ColliderPart;
import dev.detent.plugin.physics.physx.body.PhysxJoints;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Keeps bodies from catching on the seams between pieces of scenery.
 *
 * <p>PhysX finds contacts with one box, hull or triangle at a time. So a box that slides towards the next tile of a
 * floor hits that tile's side, although the tile under the box covers it. {@link InternalEdgeDetector} finds such
 * hidden contacts. This class gives them the normal of the surface that hides them, or drops them.
 *
 * <p>Merging the pieces would also work, but only for rectangles of one material, and contacts could then not name the
 * piece.
 */
final class SeamCorrection {
    /** The cosine above which two normals can share a patch. */
    private static final double SAME_NORMAL = 0.999;

    /** A hidden contact cannot catch a body if the cosine between its normal and the surface's is above this. */
    private static final double HARMLESS_LEAN = 0.98;

    /** The sine of the most that a tile's side is taken to be undercut. */
    private static final double MAX_UNDERCUT = 0.5;

    /** A separation at which a contact does nothing. Unlike one that is ignored, it still gives events their normal. */
    private static final double OUT_OF_REACH = 1000;

    /**
     * In metres. If all contacts of a patch are redundant, because PhysX missed the body's corners, they carry it only
     * once it has sunk this far. With less they would share in a landing, and their friction would throw the body up.
     */
    private static final double RESERVE_DEPTH = 0.005;

    private final InternalEdgeDetector detector;
    private final List<SeamContact> contacts = new ArrayList<>();
    private final Vector3d normal = new Vector3d();
    private final Vector3d temp = new Vector3d();

    SeamCorrection(SceneryLookup lookup, PhysxJoints joints) {
        detector = new InternalEdgeDetector(lookup, joints);
    }

    /**
     * Corrects the contacts of a dynamic body's part with a part of scenery.
     *
     * @param side which of the pair's two shapes is the body's
     * @param swept whether continuous collision found the contact, which would stop the body whatever its normal
     */
    void correct(ContactModifyPair pair, int side, ColliderPart mover, ColliderPart scenery, boolean swept) {
        if (!scenery.canHaveSeams() || !detector.begin(pair, side, mover, scenery, swept)) {
            return;
        }
        int count = pair.loadContacts();
        while (contacts.size() < count) {
            contacts.add(new SeamContact());
        }
        // A contact's normal points to the first shape, but that of a swept contact to the second.
        int sign = (side == 0) != swept ? 1 : -1;
        for (int patch = 0, first = 0; first < count && patch < count; patch++) {
            int end = Math.min(count, first + pair.patchSize(patch));
            pair.normal(patch, normal).mul(sign);
            for (int i = first; i < end; i++) {
                detector.examine(pair, i, mover, normal, contacts.get(i));
            }
            SeamContact leader = leaderOf(first, end);
            if (swept && leader != null && !isAcross(leader.surfaceNormal)) {
                return;
            }
            if (leader != null) {
                pair.setNormal(patch, first, leader.surfaceNormal.mul(sign, temp));
            }
            for (int i = first; i < end; i++) {
                rewriteContact(pair, i, leader, mover.radius(), swept);
            }
            if (!swept) {
                unloadRedundantContacts(pair, first, end, leader == null ? normal : leader.surfaceNormal, mover);
            }
            first = end;
        }
    }

    /** The contact whose surface gives a patch its new normal, or null if any is not hidden and the patch must stay. */
    private @Nullable SeamContact leaderOf(int first, int end) {
        SeamContact leader = null;
        for (int i = first; i < end; i++) {
            SeamContact contact = contacts.get(i);
            if (!contact.hidden) {
                return null;
            }
            leader = leader == null || contact.gap > leader.gap ? contact : leader;
        }
        return leader;
    }

    /**
     * Takes the load off a patch's redundant contacts. PhysX applies a patch's friction at two of its contacts,
     * whichever bear the load, and so a box on many tiles would be spun round.
     */
    private void unloadRedundantContacts(ContactModifyPair pair, int first, int end, Vector3dc up, ColliderPart mover) {
        boolean needed = false;
        for (int i = first; i < end; i++) {
            SeamContact contact = contacts.get(i);
            contact.redundant = detector.isRedundant(contact, up, mover);
            needed |= !contact.redundant;
        }
        for (int i = first; i < end; i++) {
            if (contacts.get(i).redundant) {
                pair.setSeparation(i, needed ? OUT_OF_REACH : pair.separation(i) + RESERVE_DEPTH);
            }
        }
    }

    /**
     * A swept contact may be dropped only if it lies across the surface. Any other may be keeping the body out of it.
     */
    private boolean isAcross(Vector3dc surfaceNormal) {
        double cosine = surfaceNormal.dot(normal);
        return cosine < HARMLESS_LEAN && cosine > -MAX_UNDERCUT;
    }

    private void rewriteContact(
            ContactModifyPair pair, int index, @Nullable SeamContact leader, float radius, boolean swept) {
        SeamContact contact = contacts.get(index);
        if (leader == null) {
            if (contact.hidden && contact.surfaceNormal.dot(normal) < HARMLESS_LEAN) {
                pair.ignore(index);
            }
        } else if (swept) {
            pair.ignore(index);
        } else if (detector.isTooDeep(contact) || contact.surfaceNormal.dot(leader.surfaceNormal) < SAME_NORMAL) {
            pair.setSeparation(index, OUT_OF_REACH);
        } else {
            // A round body's nearest point moves with the normal.
            contact.onBody.fma(radius, normal, temp).fma(-radius, contact.surfaceNormal);
            pair.setPoint(index, temp);
            pair.setSeparation(index, contact.gap);
        }
    }
}
