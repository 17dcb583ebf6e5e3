package dev.detent.world.pose;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Allocates the slots of all actors' poses in {@link PosePage}s, and publishes the pages. */
public final class PoseStore {
    private final List<PosePage> pages = new ArrayList<>();
    private final Deque<PoseSlot> free = new ArrayDeque<>();
    private int usedInLastPage = PosePage.POSES;

    PoseSlot allocate() {
        if (!free.isEmpty()) {
            return free.pop();
        }
        if (usedInLastPage == PosePage.POSES) {
            pages.add(new PosePage());
            usedInLastPage = 0;
        }
        return new PoseSlot(pages.get(pages.size() - 1), usedInLastPage++ * PosePage.FLOATS_PER_POSE);
    }

    void release(PoseSlot slot) {
        free.push(slot);
    }

    /** Makes the live poses the early and the late view. */
    public void publishEarly() {
        for (int i = 0; i < pages.size(); i++) {
            pages.get(i).publishEarly();
        }
    }

    /** Makes the live poses the late view. */
    public void publishLate() {
        for (int i = 0; i < pages.size(); i++) {
            pages.get(i).publishLate();
        }
    }

    record PoseSlot(PosePage page, int offset) {}
}
