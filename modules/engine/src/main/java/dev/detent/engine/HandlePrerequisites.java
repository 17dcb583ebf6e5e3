package dev.detent.engine;

import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.scheduler.TickScheduler;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Carries across a reload the edges that were made with handles. A function that stays, and ran after one that goes,
 * runs after the new function of the same owner and name. So does the successor of a component whose spec has the
 * handle of one that goes.
 */
final class HandlePrerequisites {
    private final TickScheduler scheduler;
    private final List<Edge> edges = new ArrayList<>();

    /** Notes the edges as they are now. */
    HandlePrerequisites(TickScheduler scheduler) {
        this.scheduler = scheduler;
        for (TickPlacement function : scheduler.plan().functions()) {
            for (TickHandle prerequisite : function.spec().prerequisites()) {
                add(function.handle(), prerequisite);
            }
        }
    }

    void add(TickHandle dependent, TickHandle prerequisite) {
        edges.add(new Edge(dependent, prerequisite));
    }

    void restore(Consumer<String> warnings) {
        edges.removeIf(
                edge -> !edge.dependent().isRegistered() || edge.prerequisite().isRegistered());
        if (edges.isEmpty()) {
            return;
        }
        Map<List<String>, List<TickHandle>> namesakes = scheduler.plan().functions().stream()
                .map(TickPlacement::handle)
                .collect(Collectors.groupingBy(HandlePrerequisites::identity));
        for (Edge edge : edges) {
            for (TickHandle successor : namesakes.getOrDefault(identity(edge.prerequisite()), List.of())) {
                try {
                    edge.dependent().addPrerequisite(successor);
                } catch (IllegalArgumentException e) {
                    warnings.accept("the reload dropped a prerequisite: " + e.getMessage());
                }
            }
        }
    }

    private static List<String> identity(TickHandle function) {
        return List.of(function.owner(), function.name());
    }

    private record Edge(TickHandle dependent, TickHandle prerequisite) {}
}
