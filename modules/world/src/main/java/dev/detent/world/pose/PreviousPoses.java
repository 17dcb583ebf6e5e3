package dev.detent.world.pose;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A copy of a page's drawn poses as the frame before the last left them, which presentations blend from. */
final class PreviousPoses {
    final float[] positions = new float[3 * PosePage.POSES];
    final float[] rotations = new float[4 * PosePage.POSES];

    /** Null while every scale of the page has always been 1. */
    float @Nullable [] scales;

    /** The page's flags, which say whether each pose was a drawn one in world space. */
    final byte[] flags = new byte[PosePage.POSES];

    /** For each pose, the last frame that it is not blended in. */
    final long[] snapFrames = new long[PosePage.POSES];

    /** All poses snap in the given frame. */
    PreviousPoses(long snapFrame) {
        Arrays.fill(snapFrames, snapFrame);
    }

    void copyFrom(PosePage page, float[] drawn) {
        System.arraycopy(page.positions.live, 0, positions, 0, positions.length);
        System.arraycopy(page.rotations.live, 0, rotations, 0, rotations.length);
        System.arraycopy(page.flags, 0, flags, 0, flags.length);
        if (!page.scales.hasOnlyDefaults()) {
            scales = scales == null ? new float[3 * PosePage.POSES] : scales;
            System.arraycopy(page.scales.live, 0, scales, 0, scales.length);
        }
        for (int index = 0; drawn.length > 0 && index < flags.length; index++) {
            if (page.has(index, PosePage.DRAWN)) {
                System.arraycopy(drawn, index * DrawnPoses.FLOATS, positions, 3 * index, 3);
                System.arraycopy(drawn, index * DrawnPoses.FLOATS + 3, rotations, 4 * index, 4);
            }
        }
    }
}
