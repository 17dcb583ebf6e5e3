package dev.detent.tick.scheduler.plan;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the parallel functions of one class on one actor in different batches, so that they never run at the same time
 * (rule A3). A function's <i>turn</i>, which is part of its batch's key, is the number of older such functions. When
 * one is unregistered the younger ones move up, so that it leaves no trace in the order (rule P9).
 */
final class ActorTurns {
    private static final TickEntry[] NONE = {};

    private final FramePlan plan;

    /** Each actor's parallel functions, oldest first. */
    private final Map<Object, TickEntry[]> byActor = new IdentityHashMap<>();

    /** These keep their turns until the frame ends, since the younger ones cannot change batches before then. */
    private final List<TickEntry> removedInFrame = new ArrayList<>();

    ActorTurns(FramePlan plan) {
        this.plan = plan;
    }

    void add(TickEntry entry) {
        Object actor = actorIfParallel(entry);
        if (actor != null) {
            TickEntry[] older = byActor.getOrDefault(actor, NONE);
            TickEntry[] all = Arrays.copyOf(older, older.length + 1);
            all[older.length] = entry;
            byActor.put(actor, all);
        }
    }

    /** It is 0 for a function that is not parallel, or has no actor. */
    int turnOf(TickEntry entry) {
        Object actor = actorIfParallel(entry);
        if (actor == null) {
            return 0;
        }
        TickEntry[] all = requireNonNull(byActor.get(actor));
        int turn = 0;
        for (int i = 0; all[i] != entry; i++) {
            turn += haveOneClass(all[i], entry) ? 1 : 0;
        }
        return turn;
    }

    void remove(TickEntry entry) {
        Object actor = actorIfParallel(entry);
        if (actor == null) {
            return;
        }
        if (plan.isRunning()) {
            removedInFrame.add(entry);
            return;
        }
        TickEntry[] all = requireNonNull(byActor.remove(actor));
        if (all.length == 1) {
            return;
        }
        TickEntry[] rest = Arrays.copyOf(all, all.length - 1);
        for (int i = rest.length; all[i] != entry; i--) {
            rest[i - 1] = all[i];
            if (haveOneClass(all[i], entry)) {
                plan.relocate(all[i]);
            }
        }
        byActor.put(actor, rest);
    }

    /** Call it once the plan's frame has ended. */
    void endFrame() {
        for (int i = 0; i < removedInFrame.size(); i++) {
            remove(removedInFrame.get(i));
        }
        removedInFrame.clear();
    }

    private static boolean haveOneClass(TickEntry one, TickEntry other) {
        return one.functionClass() == other.functionClass();
    }

    private static @Nullable Object actorIfParallel(TickEntry entry) {
        return TickThreading.of(entry) == TickThreading.PARALLEL
                ? entry.source().ownActor()
                : null;
    }
}
