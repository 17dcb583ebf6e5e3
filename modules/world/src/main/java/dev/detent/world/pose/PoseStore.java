package dev.detent.world.pose;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Hands out slots in pose pages, and publishes the pages. */
public final class PoseStore {
    private final List<PosePage> pages = new ArrayList<>();
    private final Deque<Slot> free = new ArrayDeque<>();
    private int usedInLastPage = PosePage.POSES;

    Slot take() {
        if (!free.isEmpty()) {
            return free.pop();
        }
        if (usedInLastPage == PosePage.POSES) {
            pages.add(new PosePage());
            usedInLastPage = 0;
        }
        return new Slot(pages.get(pages.size() - 1), usedInLastPage++ * PosePage.FLOATS_PER_POSE);
    }

    void giveBack(Slot slot) {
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

    record Slot(PosePage page, int offset) {}
}
