package dev.detent.tick.scheduler.graph;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickHandle;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the chain of prerequisites that demoted a function. It caches each link, so the graph must not change. */
public final class DemotionExplainer {
    private final Map<DelayQuery, SharedTailList<TickHandle>> chains = new HashMap<>();
    private final Map<DelayQuery, TickGraphVertex> latestOfSets = new HashMap<>();

    /** Asks why a vertex starts, or ends, as late as it does. */
    private record DelayQuery(TickGraphVertex vertex, boolean aboutEnd) {}

    /** The prerequisites that moved a function out of the group it asked for, nearest first. */
    public List<TickHandle> chain(TickGraphVertex demoted) {
        Deque<DelayQuery> unanswered = new ArrayDeque<>();
        DelayQuery query = cause(new DelayQuery(demoted, false));
        while (query != null && !chains.containsKey(query)) {
            unanswered.push(query);
            query = cause(query);
        }
        SharedTailList<TickHandle> chain = chains.get(query);
        for (DelayQuery link : unanswered) {
            chain = new SharedTailList<>(requireNonNull(link.vertex.function), chain);
            chains.put(link, chain);
        }
        return chain == null ? List.of() : chain;
    }

    private @Nullable DelayQuery cause(DelayQuery query) {
        PlaceableFunction function = requireNonNull(query.vertex.function);
        long placed = query.vertex.placement;
        long own = function.placementAfter(0);
        if (query.aboutEnd
                ? PackedTickPlacement.end(placed) <= PackedTickPlacement.end(own)
                : PackedTickPlacement.start(placed) <= PackedTickPlacement.start(own)) {
            return null;
        }
        // An any-thread function's end is late either because its start is, or because a prerequisite's end is.
        boolean byEnd = !function.isAnyThread()
                || (query.aboutEnd && PackedTickPlacement.end(placed) > PackedTickPlacement.start(placed));
        TickGraphVertex cause = latestPrerequisite(new DelayQuery(query.vertex, byEnd));
        if (cause != null && cause.boundary != null) {
            cause = latestOfSets.computeIfAbsent(new DelayQuery(cause, byEnd), DemotionExplainer::latestPrerequisite);
        }
        // During a frame the demoting edge may have been removed since the plan was made, so there may be no cause.
        return cause == null ? null : new DelayQuery(cause, byEnd);
    }

    private static @Nullable TickGraphVertex latestPrerequisite(DelayQuery query) {
        VertexEdges prerequisites = query.vertex.prerequisites;
        TickGraphVertex latest = null;
        int latestGroup = -1;
        for (int i = 0; i < prerequisites.size(); i++) {
            int group = PackedTickPlacement.earliestStart(
                    !query.aboutEnd, prerequisites.get(i).output());
            if (group > latestGroup) {
                latest = prerequisites.get(i);
                latestGroup = group;
            }
        }
        return latest;
    }
}
