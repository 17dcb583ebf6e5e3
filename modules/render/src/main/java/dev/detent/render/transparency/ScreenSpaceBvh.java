package dev.detent.render.transparency;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A bounding volume hierarchy over one frame's transparent volumes, used to find those that a given volume may hide.
 * Node n has the children 2n and 2n + 1, so a search needs no stack and can be resumed at any node.
 */
final class ScreenSpaceBvh {
    static final int ROOT = 1;

    private static final int FINEST_LEVEL = 15;

    private final ScreenBounds emptyBounds = new ScreenBounds();
    private ScreenBounds[] branches = {};
    private ScreenBounds[] nodes = {};
    private TransparentVolume[] leaves = {};
    private int firstLeaf;

    ScreenSpaceBvh() {
        emptyBounds.left = 1;
        emptyBounds.bottom = 1;
        emptyBounds.far = Float.NEGATIVE_INFINITY;
        emptyBounds.normalX = Float.NaN;
    }

    /** {@code sort} must hold the volumes' indices. This reorders them. */
    void build(TransparentVolume[] volumes, int count, RadixSort sort) {
        firstLeaf = Integer.highestOneBit(2 * count - 1);
        if (firstLeaf > branches.length) {
            branches = new ScreenBounds[firstLeaf];
            Arrays.setAll(branches, node -> new ScreenBounds());
            nodes = new ScreenBounds[2 * firstLeaf];
            leaves = new TransparentVolume[firstLeaf];
        }
        for (int i = 0; i < count; i++) {
            sort.setKey(i, leafKey(volumes[i].bounds));
        }
        sort.sort();
        for (int i = 0; i < count; i++) {
            leaves[i] = volumes[sort.indexAt(i)];
            leaves[i].leaf = firstLeaf + i;
            nodes[firstLeaf + i] = leaves[i].bounds;
        }
        Arrays.fill(nodes, firstLeaf + count, 2 * firstLeaf, emptyBounds);
        for (int node = firstLeaf - 1; node >= ROOT; node--) {
            nodes[node] = branches[node];
            nodes[node].setUnion(nodes[2 * node], nodes[2 * node + 1]);
        }
    }

    boolean contains(TransparentVolume volume) {
        return nodes[volume.leaf].far > Float.NEGATIVE_INFINITY;
    }

    void remove(TransparentVolume volume) {
        nodes[volume.leaf] = emptyBounds;
        for (int node = volume.leaf / 2; node >= ROOT; node /= 2) {
            float far = Math.max(nodes[2 * node].far, nodes[2 * node + 1].far);
            if (far == nodes[node].far) {
                return;
            }
            nodes[node].far = far;
        }
    }

    /** The next volume that {@code front} may hide; null if there is none or its budget is spent. A node costs 1. */
    @Nullable
    TransparentVolume nextCandidateBehind(TransparentVolume front) {
        int node = front.nextSearchNode;
        while (node != 0 && front.budget-- > 0) {
            boolean overlaps = front.bounds.mayHide(nodes[node]);
            if (overlaps && node < firstLeaf) {
                node *= 2;
                continue;
            }
            // Climb to the first node that has a right sibling, and take that. The last leaf has none.
            int after = (node + 1) >>> Integer.numberOfTrailingZeros(node + 1);
            after = after == ROOT ? 0 : after;
            if (overlaps) {
                front.nextSearchNode = after;
                return leaves[node - firstLeaf];
            }
            node = after;
        }
        return null;
    }

    /**
     * The key that orders the leaves. Large volumes come first, so that a search finds them before its budget runs out.
     * Volumes of one size are ordered by their cell in a grid of that size, in Morton order. Within a cell, parallel
     * slabs are ordered by distance.
     */
    private static long leafKey(ScreenBounds bounds) {
        float side = Math.max(bounds.right - bounds.left, bounds.top - bounds.bottom);
        int level = Math.max(0, Math.min(FINEST_LEVEL, -1 - Math.getExponent(side)));
        long cell = spreadBits(cell(bounds.left + bounds.right, level)) << 1
                | spreadBits(cell(bounds.bottom + bounds.top, level));
        long facing = (int) (17.3f * bounds.normalX + 41.7f * bounds.normalY + 29.1f * bounds.normalZ) & 15;
        return (long) level << 60 | cell << 30 | facing << 26 | RadixSort.sortableBits(bounds.low) >>> 6;
    }

    private static int cell(float twiceTheMiddle, int level) {
        return Math.min((1 << level) - 1, (int) (twiceTheMiddle / 2 * (1 << level)));
    }

    /** Inserts a zero bit between each two bits, for a Morton code. */
    private static long spreadBits(int value) {
        int bits = (value | value << 8) & 0x00ff00ff;
        bits = (bits | bits << 4) & 0x0f0f0f0f;
        bits = (bits | bits << 2) & 0x33333333;
        return (bits | bits << 1) & 0x55555555;
    }
}
