package dev.detent.plugin.physics.physx;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the pairs whose body is far from every edge of its scenery, as most on a large floor are. It needs only
 * the pair's own memory, where finding out which bodies they are would cost a pile of boxes a twentieth of its step.
 */
final class SeamEarlyOut {
    private static final int SLOTS = 64;

    private final SceneryLookup index;
    private final long[] shapes = new long[SLOTS];
    private final @Nullable ConvexSceneryPiece[] pieces = new ConvexSceneryPiece[SLOTS];
    private final Vector3d position = new Vector3d();

    /** No dynamic part so far reaches farther from its origin. */
    private double reach = InternalEdgeDetector.MAX_DEPTH;

    SeamEarlyOut(SceneryLookup index) {
        this.index = index;
    }

    void bodyChanged(PhysxBody body) {
        for (int i = 0; i < body.parts.size() && body.isDynamic(); i++) {
            reach = Math.max(reach, body.parts.get(i).extent + InternalEdgeDetector.CONTACT_RANGE);
        }
    }

    /** Remembers scenery, for the pairs that have it as their second shape. */
    void remember(ColliderPart scenery) {
        if (scenery.canHaveSeams() && index.pieceOf(scenery) instanceof ConvexSceneryPiece piece) {
            long shape = scenery.pxShape.getAddress();
            shapes[slotOf(shape)] = shape;
            pieces[slotOf(shape)] = piece;
        }
    }

    /** False also if it does not know. */
    boolean isClearOfEdges(ContactModifyPair pair) {
        long shape = pair.shapeAddress(1);
        ConvexSceneryPiece piece = pieces[slotOf(shape)];
        // A part lets go of its piece when it moves, and before its address can be used again.
        return piece != null
                && shapes[slotOf(shape)] == shape
                && piece.part().piece == piece
                && piece.edgeClearance(pair.position(0, position)) > reach;
    }

    private static int slotOf(long address) {
        return (int) ((address * 0x9E3779B97F4A7C15L) >>> Integer.SIZE) & (SLOTS - 1);
    }
}
