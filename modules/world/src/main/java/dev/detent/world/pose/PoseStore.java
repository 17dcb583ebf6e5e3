package dev.detent.world.pose;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.api.host.CallerCheck;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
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

    /**
     * A page is filled again only once this many of its slots are free. Actors of about the same age then share a page,
     * so a loop over actors keeps reading memory in order, however many have died.
     */
    private static final int FREE_SLOTS_TO_REUSE = PosePage.POSES / 4;

    final CallerCheck callers;
    final BlendState blend = new BlendState();
    final transient float[] defaultPositions = new float[3 * PosePage.POSES];
    final transient float[] defaultRotations = new float[4 * PosePage.POSES];
    final transient float[] defaultScales = new float[3 * PosePage.POSES];

    /** Where the game thread works out a turn in a plain move. */
    final transient Quaternionf plainTurn = new Quaternionf();

    /** Null until the first search for neighbours. */
    transient volatile @Nullable PositionIndex positionIndex;

    private final transient PoseEditor gameThreadEditor = new PoseEditor(true);

    @SuppressWarnings("ThreadLocalUsage") // A static one would be shared state between engines.
    private final transient ThreadLocal<PoseEditor> otherEditors = ThreadLocal.withInitial(() -> new PoseEditor(false));

    private final transient List<PoseColumn> written = new ArrayList<>();
    private PosePage[] pages = {};
    private int pageCount;

    /** The pages that have enough free slots to be filled again. */
    private final Deque<PosePage> reusable = new ArrayDeque<>();

    private @Nullable PosePage filling;
    private int nextIndex;
    private transient @Nullable PosePage finalPoses;
    private transient int finalPoseCount;

    /** Set by the first presentation that lies between two frames. Until then no frame pays for blending. */
    private transient boolean keepsPreviousPoses;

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

    /** From now on, keeps each frame's drawn poses through the next frame, so that presentations can blend them. */
    public void enableBlending() {
        keepsPreviousPoses = true;
    }

    /** Call it before anything of a frame runs. */
    public void frameOpened() {
        blend.fraction = 1;
        blend.epoch++;
        blend.snapFrame = ++blend.frame;
        for (int i = 0; keepsPreviousPoses && i < pageCount; i++) {
            pages[i].drawn.keepPrevious();
        }
    }

    /** Call it when all of a frame has run. */
    public void frameClosed() {
        blend.snapFrame = blend.frame + 1;
    }

    /**
     * Has the drawn poses lie a fraction of the way from the frame before the last to the last, until the next frame.
     */
    public void presentationStarted(float fraction) {
        blend.fraction = fraction;
        blend.epoch++;
    }

    /** Call it when a snapshot has been restored. No pose is drawn on its way there, and no cache is kept. */
    public void restored() {
        blend.epoch++;
        positionIndex = null;
        for (int i = 0; i < pageCount; i++) {
            pages[i].awaitsIndexing = false;
            pages[i].drawn.snapAll();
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
        while (true) {
            if (filling == null || nextIndex == PosePage.POSES) {
                fillNextPage();
            }
            PosePage page = requireNonNull(filling);
            int index = nextIndex++;
            if (page.has(index, PosePage.FREE)) {
                page.flags[index] = 0;
                page.freeCount--;
                page.drawn.reset(index);
                return page.firstSlot + index;
            }
        }
    }

    void release(PosePage page, int index) {
        page.flags[index] = PosePage.FREE;
        page.generations[index]++;
        if (++page.freeCount == FREE_SLOTS_TO_REUSE && page != filling) {
            reusable.add(page);
        }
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
        column.page.drawn.noteChange();
        if (!column.listed) {
            column.listed = true;
            written.add(column);
        }
        PositionIndex index = positionIndex;
        if (index != null && column == column.page.positions) {
            index.pageWritten(column.page);
        }
    }

    private void fillNextPage() {
        if (filling != null && filling.freeCount >= FREE_SLOTS_TO_REUSE) {
            reusable.add(filling);
        }
        nextIndex = 0;
        filling = reusable.poll();
        if (filling == null) {
            if (pageCount == pages.length) {
                pages = Arrays.copyOf(pages, 2 * pageCount + 1);
            }
            filling = new PosePage(this, pageCount << PosePage.SHIFT, PosePage.POSES);
            pages[pageCount++] = filling;
        }
    }
}
