package dev.detent.tick.scheduler.graph;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Explains a demotion. */
public final class Demotion {
    private Demotion() {}

    /** The prerequisites that moved a function out of the group it asked for, nearest first. */
    public static List<Placeable> chain(Vertex demoted) {
        List<Placeable> chain = new ArrayList<>();
        Vertex vertex = demoted;
        boolean followsEnd = false;
        while (vertex.function != null) {
            Placeable function = vertex.function;
            long own = function.placementAfter(0);
            // An any-thread function's end is late either because its start is, or because a prerequisite's end is.
            boolean lateEnd = followsEnd && Placement.end(vertex.placement) > Placement.start(vertex.placement);
            boolean moved = followsEnd
                    ? Placement.end(vertex.placement) > Placement.end(own)
                    : Placement.start(vertex.placement) > Placement.start(own);
            followsEnd = lateEnd || !function.isAnyThread();
            Vertex cause = moved ? latest(vertex, followsEnd) : null;
            if (cause != null && cause.hub != null) {
                cause = latest(cause, followsEnd);
            }
            if (cause == null) {
                break;
            }
            chain.add(requireNonNull(cause.function));
            vertex = cause;
        }
        return chain;
    }

    private static @Nullable Vertex latest(Vertex vertex, boolean byEnd) {
        Vertex latest = null;
        int latestGroup = -1;
        for (int i = 0; i < vertex.prerequisites.size(); i++) {
            Vertex prerequisite = vertex.prerequisites.get(i);
            int group = Placement.earliestStart(!byEnd, prerequisite.output());
            if (group > latestGroup) {
                latest = prerequisite;
                latestGroup = group;
            }
        }
        return latest;
    }
}
