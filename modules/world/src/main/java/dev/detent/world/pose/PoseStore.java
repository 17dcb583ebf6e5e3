package dev.detent.world.pose;

import dev.detent.tick.api.host.CallerCheck;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Quaternionf;
import org.jspecify.annotations.Nullable;

/**
 * Holds the {@link PosePage}s of all actors' poses, and publishes them for any-thread functions. A <i>slot</i> is the
 * number of one pose in the store. No result depends on which slot an actor has.
 */
public final class PoseStore {
    /** A dead actor that somebody keeps holds its whole page, so those pages are small. */
    private static final int FINAL_POSES_PER_PAGE = 64;

    final CallerCheck callers;
    final float[] defaultPositions = new float[3 * PosePage.POSES];
    final float[] defaultRotations = new float[4 * PosePage.POSES];
    final float[] defaultScales = new float[3 * PosePage.POSES];

    /** Where the game thread works out a turn in a plain move. */
    final Quaternionf plainTurn = new Quaternionf();

    /** Null until the first search for neighbours. */
    volatile @Nullable PositionIndex positionIndex;

    private final PoseEditor gameThreadEditor = new PoseEditor(true);

    @SuppressWarnings("ThreadLocalUsage") // A static one would be shared state between engines.
    private final ThreadLocal<PoseEditor> otherEditors = ThreadLocal.withInitial(() -> new PoseEditor(false));

    private final List<PoseColumn> written = new ArrayList<>();
    private PosePage[] pages = {};
    private int slots;
    private int[] freeSlots = {};
    private int freeCount;
    private @Nullable PosePage finalPoses;
    private int finalPoseCount;

    /** An empty store, whose poses ask {@code callers} which thread is using them. */
    public PoseStore(CallerCheck callers) {
        this.callers = callers;
        Arrays.fill(defaultScales, 1);
        for (int w = 3; w < defaultRotations.length; w += 4) {
            defaultRotations[w] = 1;
        }
    }

    /** Makes the live poses those of a view. EARLY brings LATE along, and no any-thread function may be running. */
    public void publish(PoseView view) {
        for (int i = 0; i < written.size(); i++) {
            written.get(i).publish(view);
            written.get(i).listed = view != PoseView.EARLY;
        }
        if (view == PoseView.EARLY) {
            written.clear();
        }
    }

    /** How many slots lie side by side in one array, from this one on. */
    public static int slotsLeftInPage(int slot) {
        return PosePage.POSES - indexInPage(slot);
    }

    static int indexInPage(int slot) {
        return slot & (PosePage.POSES - 1);
    }

    PosePage pageOf(int slot) {
        return pages[slot >> PosePage.SHIFT];
    }

    /** The calling thread's editor. */
    PoseEditor editor() {
        return callers.isUnrestricted() || callers.isGameThread() ? gameThreadEditor : otherEditors.get();
    }

    int allocate() {
        if (freeCount > 0) {
            return freeSlots[--freeCount];
        }
        if (indexInPage(slots) == 0) {
            PosePage page = new PosePage(this, slots, PosePage.POSES);
            if (slots >> PosePage.SHIFT == pages.length) {
                pages = Arrays.copyOf(pages, 2 * pages.length + 1);
            }
            pages[slots >> PosePage.SHIFT] = page;
        }
        return slots++;
    }

    void release(PosePage page, int index) {
        page.flags[index] = 0;
        page.generations[index]++;
        if (freeCount == freeSlots.length) {
            freeSlots = Arrays.copyOf(freeSlots, 2 * freeCount + 16);
        }
        freeSlots[freeCount++] = page.firstSlot + index;
    }

    /** A page with room for the final pose of a dead actor, at {@link #takeFinalIndex}. The store does not keep it. */
    PosePage pageForFinalPose() {
        if (finalPoses == null || finalPoseCount == FINAL_POSES_PER_PAGE) {
            finalPoses = new PosePage(this, -1, FINAL_POSES_PER_PAGE);
            finalPoseCount = 0;
        }
        return finalPoses;
    }

    int takeFinalIndex() {
        return finalPoseCount++;
    }

    void columnWritten(PoseColumn column) {
        if (!column.listed) {
            column.listed = true;
            written.add(column);
        }
        PositionIndex index = positionIndex;
        if (index != null && column == column.page.positions) {
            index.pageWritten(column.page);
        }
    }
}
