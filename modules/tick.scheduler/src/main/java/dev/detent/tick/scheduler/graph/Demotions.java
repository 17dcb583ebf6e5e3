package dev.detent.tick.scheduler.graph;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickHandle;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Explains demotions in a graph that does not change meanwhile. No link of any chain is worked out twice. */
public final class Demotions {
    private final Map<Question, Chain<TickHandle>> chains = new HashMap<>();
    private final Map<Question, Vertex> latestOfSets = new HashMap<>();

    /** Why a vertex starts, or ends, as late as it does. */
    private record Question(Vertex vertex, boolean aboutEnd) {}

    /** The prerequisites that moved a function out of the group it asked for, nearest first. */
    public List<TickHandle> chain(Vertex demoted) {
        Deque<Question> unanswered = new ArrayDeque<>();
        Question question = cause(new Question(demoted, false));
        while (question != null && !chains.containsKey(question)) {
            unanswered.push(question);
            question = cause(question);
        }
        Chain<TickHandle> chain = chains.get(question);
        for (Question link : unanswered) {
            chain = new Chain<>(requireNonNull(link.vertex.function), chain);
            chains.put(link, chain);
        }
        return chain == null ? List.of() : chain;
    }

    private @Nullable Question cause(Question question) {
        Placeable function = requireNonNull(question.vertex.function);
        long placed = question.vertex.placement;
        long own = function.placementAfter(0);
        if (question.aboutEnd
                ? Placement.end(placed) <= Placement.end(own)
                : Placement.start(placed) <= Placement.start(own)) {
            return null;
        }
        // An any-thread function's end is late either because its start is, or because a prerequisite's end is.
        boolean byEnd =
                !function.isAnyThread() || (question.aboutEnd && Placement.end(placed) > Placement.start(placed));
        Vertex cause = latest(new Question(question.vertex, byEnd));
        if (cause != null && cause.hub != null) {
            cause = latestOfSets.computeIfAbsent(new Question(cause, byEnd), Demotions::latest);
        }
        // During a frame, an edge that is newer than the plan may be all that is left.
        return cause == null ? null : new Question(cause, byEnd);
    }

    private static @Nullable Vertex latest(Question question) {
        Edges prerequisites = question.vertex.prerequisites;
        Vertex latest = null;
        int latestGroup = -1;
        for (int i = 0; i < prerequisites.size(); i++) {
            int group = Placement.earliestStart(
                    !question.aboutEnd, prerequisites.get(i).output());
            if (group > latestGroup) {
                latest = prerequisites.get(i);
                latestGroup = group;
            }
        }
        return latest;
    }
}
