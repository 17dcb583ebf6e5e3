package dev.detent.world.pose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Finds the living actors near a point. It keeps a copy of every world-space position, and a {@link CellGrid} for each
 * size of search that is in use.
 *
 * <p>Most moves do not tell the index, so they stay cheap. It hears only which pages were written, and compares those
 * with its copy before the next search. Moves in a hierarchy, spawns and deaths are reported one by one.
 *
 * <p>The game thread reports changes. Searches come from it, or from parallel functions while nothing changes, and the
 * first of those brings the index up to date under its lock.
 */
public final class PositionIndex {
    private static final int SMALLEST_EXPONENT = -8;
    private static final int GRID_SIZES = Float.MAX_EXPONENT + 2 - SMALLEST_EXPONENT;

    /** Every move costs time in every grid, so a grid that has not been searched for this long is dropped. */
    private static final int IDLE_FRAMES = 300;

    private final AtomicReferenceArray<@Nullable CellGrid> gridsBySize = new AtomicReferenceArray<>(GRID_SIZES);
    private final List<CellGrid> grids = new ArrayList<>();
    private final List<PosePage> writtenPages = new ArrayList<>();
    private final Vector3f position = new Vector3f();

    /** The slots whose position must be asked of their actor. If a slot is here, so are those of its descendants. */
    private boolean[] moved = new boolean[PosePage.POSES];

    private int[] movedSlots = new int[16];
    private int movedCount;
    private @Nullable NestedPose[] poses = new NestedPose[PosePage.POSES];
    private float[] positions = new float[3 * PosePage.POSES];
    private volatile boolean stale = true;

    /** Starts to follow the poses of a store, given those that are alive now. */
    public PositionIndex(PoseStore store, Iterable<? extends NestedPose> living) {
        living.forEach(this::add);
        store.positionIndex = this;
    }

    /**
     * Collects the hits of a search that has been started.
     *
     * @return false as soon as there are more hits than the limit
     */
    public boolean collect(NearbyPoses search, int limit, long frame) {
        if (stale) {
            refresh(frame);
        }
        int exponent = Math.max(SMALLEST_EXPONENT, Math.getExponent(Math.nextDown((float) search.radius)) + 1);
        CellGrid grid = gridsBySize.get(exponent - SMALLEST_EXPONENT);
        grid = grid != null ? grid : addGrid(exponent);
        if (grid.lastUsed != frame) {
            grid.lastUsed = frame;
        }
        return grid.offerNearby(search, positions, limit);
    }

    /** Offers one living actor to a search, after {@link #collect} has given up. */
    public void offer(NearbyPoses search, NestedPose pose) {
        search.offer(pose.slot(), positions);
    }

    /** Sorts the hits of a search: nearest first, and then oldest first. */
    public void sort(NearbyPoses search) {
        search.sort(poses);
    }

    void add(NestedPose pose) {
        int slot = pose.slot();
        if (slot >= poses.length) {
            poses = Arrays.copyOf(poses, 2 * Integer.highestOneBit(slot));
            positions = Arrays.copyOf(positions, 3 * poses.length);
            moved = Arrays.copyOf(moved, poses.length);
            List.copyOf(grids).forEach(this::drop);
        }
        poses[slot] = pose;
        markMoved(slot);
    }

    void remove(NestedPose pose) {
        int slot = pose.slot();
        // A pose whose first values were refused was never added.
        if (slot < poses.length) {
            poses[slot] = null;
            for (int i = 0; i < grids.size(); i++) {
                grids.get(i).remove(slot);
            }
        }
    }

    void subtreeMoved(NestedPose pose) {
        if (markMoved(pose.slot())) {
            for (NestedPose child : pose.childPoses()) {
                subtreeMoved(child);
            }
        }
    }

    void pageWritten(PosePage page) {
        if (!page.awaitsIndexing) {
            page.awaitsIndexing = true;
            writtenPages.add(page);
            stale = true;
        }
    }

    private boolean markMoved(int slot) {
        if (slot >= moved.length || moved[slot]) {
            return false;
        }
        moved[slot] = true;
        if (movedCount == movedSlots.length) {
            movedSlots = Arrays.copyOf(movedSlots, 2 * movedCount);
        }
        movedSlots[movedCount++] = slot;
        if (!stale) {
            stale = true;
        }
        return true;
    }

    private synchronized void refresh(long frame) {
        if (!stale) {
            return;
        }
        for (int i = grids.size() - 1; i >= 0; i--) {
            if (frame - grids.get(i).lastUsed > IDLE_FRAMES) {
                drop(grids.get(i));
            }
        }
        for (int i = 0; i < writtenPages.size(); i++) {
            compare(writtenPages.get(i));
        }
        writtenPages.clear();
        for (int i = 0; i < movedCount; i++) {
            NestedPose pose = poses[movedSlots[i]];
            moved[movedSlots[i]] = false;
            if (pose != null) {
                pose.livePosition(position);
                put(movedSlots[i], position.x, position.y, position.z);
                pose.page.positions.reportNextWrite();
            }
        }
        movedCount = 0;
        stale = false;
    }

    private void compare(PosePage page) {
        page.awaitsIndexing = false;
        page.positions.reportNextWrite();
        if (page.firstSlot >= poses.length) {
            return;
        }
        float[] live = page.positions.live;
        int start = 3 * page.firstSlot;
        int index = 0;
        while (index < PosePage.POSES) {
            int at = 3 * index;
            if (BulkPoseAccess.same(live, at, positions, start + at, 3)) {
                // The rest may be unchanged too, which the JDK finds out many floats at a time.
                int ahead = Arrays.mismatch(live, at, live.length, positions, start + at, start + live.length);
                index = ahead < 0 ? PosePage.POSES : index + ahead / 3;
                continue;
            }
            if (poses[page.firstSlot + index] == null) {
                System.arraycopy(live, at, positions, start + at, 3);
            } else if (!page.has(index, PosePage.CHILD)) {
                put(page.firstSlot + index, live[at], live[at + 1], live[at + 2]);
            }
            index++;
        }
    }

    private void put(int slot, float x, float y, float z) {
        positions[3 * slot] = x;
        positions[3 * slot + 1] = y;
        positions[3 * slot + 2] = z;
        for (int i = 0; i < grids.size(); i++) {
            grids.get(i).put(slot, x, y, z);
        }
    }

    private synchronized CellGrid addGrid(int exponent) {
        CellGrid grid = gridsBySize.get(exponent - SMALLEST_EXPONENT);
        if (grid == null) {
            grid = new CellGrid(exponent, poses.length);
            for (int slot = 0; slot < poses.length; slot++) {
                if (poses[slot] != null) {
                    grid.put(slot, positions[3 * slot], positions[3 * slot + 1], positions[3 * slot + 2]);
                }
            }
            grids.add(grid);
            gridsBySize.set(exponent - SMALLEST_EXPONENT, grid);
        }
        return grid;
    }

    private void drop(CellGrid grid) {
        grids.remove(grid);
        for (int size = 0; size < GRID_SIZES; size++) {
            gridsBySize.compareAndSet(size, grid, null);
        }
    }
}
