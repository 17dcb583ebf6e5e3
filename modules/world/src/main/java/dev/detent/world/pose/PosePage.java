package dev.detent.world.pose;

/**
 * The local poses of a few actors, with two published copies. Publishing copies a page only if it was written, so
 * actors that stand still cost nothing, and the early and late views share a buffer until the late one must differ.
 */
final class PosePage {
    static final int POSES = 128;
    static final int FLOATS_PER_POSE = 10;

    final float[] live = new float[POSES * FLOATS_PER_POSE];
    boolean written;

    private final float[] first = new float[live.length];
    private final float[] second = new float[live.length];
    private float[] early = first;
    private float[] late = first;

    float[] values(PoseView view) {
        return view == PoseView.LIVE ? live : view == PoseView.EARLY ? early : late;
    }

    /** Nobody reads at this moment. */
    void publishEarly() {
        copyIfWritten(late);
        early = late;
    }

    /** Functions that started earlier may still be reading the early copy. */
    void publishLate() {
        if (written) {
            late = early == first ? second : first;
            copyIfWritten(late);
        }
    }

    /** Shows a new actor's pose in every view; no running function knows its slot yet. */
    void publishOne(int offset) {
        System.arraycopy(live, offset, first, offset, FLOATS_PER_POSE);
        System.arraycopy(live, offset, second, offset, FLOATS_PER_POSE);
    }

    private void copyIfWritten(float[] target) {
        if (written) {
            System.arraycopy(live, 0, target, 0, live.length);
            written = false;
        }
    }
}
