package dev.detent.plugin.physics.physx.seam;

import dev.detent.plugin.physics.physx.body.ColliderPart;
import dev.detent.plugin.physics.physx.body.PhysxBody;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Lets seam correction skip a body that is far from every edge of its scenery, as most on a large floor are. It reads
 * only the pair's own memory: looking up the two bodies would add a twentieth to the step of a pile of boxes.
 */
final class SeamEarlyOut {
    private static final int SLOTS = 64;

    private final SceneryLookup lookup;
    private final long[] shapes = new long[SLOTS];
    private final @Nullable ConvexSceneryPiece[] pieces = new ConvexSceneryPiece[SLOTS];
    private final Vector3d position = new Vector3d();

    /** No dynamic part that was added so far reaches farther than this from its origin. */
    private double maxBodyRadius = InternalEdgeDetector.MAX_DEPTH;

    SeamEarlyOut(SceneryLookup lookup) {
        this.lookup = lookup;
    }

    void bodyChanged(PhysxBody body) {
        for (int i = 0; i < body.parts.size() && body.isDynamic(); i++) {
            maxBodyRadius =
                    Math.max(maxBodyRadius, body.parts.get(i).boundingRadius + InternalEdgeDetector.CONTACT_RANGE);
        }
    }

    /** Caches scenery by the address of its shape, for the pairs that have it as their second shape. */
    void remember(ColliderPart scenery) {
        if (scenery.canHaveSeams() && lookup.pieceOf(scenery) instanceof ConvexSceneryPiece piece) {
            long shape = scenery.pxShape.getAddress();
            shapes[slotOf(shape)] = shape;
            pieces[slotOf(shape)] = piece;
        }
    }

    /** Also false if the scenery is not in the cache. */
    boolean isClearOfEdges(ContactModifyPair pair) {
        long shape = pair.shapeAddress(1);
        ConvexSceneryPiece piece = pieces[slotOf(shape)];
        // A part drops its piece when it moves, and before its address can be used again.
        return piece != null
                && shapes[slotOf(shape)] == shape
                && piece.part().piece == piece
                && piece.edgeClearance(pair.position(0, position)) > maxBodyRadius;
    }

    private static int slotOf(long address) {
        return (int) ((address * 0x9E3779B97F4A7C15L) >>> Integer.SIZE) & (SLOTS - 1);
    }
}
