package dev.detent.world.pose;

import dev.detent.tick.api.state.Rewound;

/**
 * Tells the pages of one {@link PoseStore} which drawn poses to give: those of the frame, or those of a presentation.
 */
@Rewound(false)
final class BlendState {

    /** From 0 for the frame before the last, to 1 for the last. It is 1 in a frame. */
    float fraction = 1;

    /** Rises with each frame and each presentation, which outdates the cached matrices and the presented poses. */
    long epoch = 1;

    /** The number of frames that have started. */
    long frame;

    /** The frame in which a pose that snaps now is not blended: the running one, or between frames the next. */
    long snapFrame = 1;
}
