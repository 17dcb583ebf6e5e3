package dev.detent.engine.plugins;

import dev.detent.tick.TickHandle;
import dev.detent.tick.api.host.SourcedTickRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Keeps the prerequisites that were set with a {@link TickHandle} working across a reload. If a function waits for one
 * that the reload unregisters, it then waits for the new function with the same owner and name. That holds for the
 * functions that stay, and for recreated components whose spec still has an old handle.
 */
final class PrerequisiteRelinker {
    private final SourcedTickRegistry ticks;
    private final List<PrerequisiteEdge> edges = new ArrayList<>();

    /** Records all prerequisites as they are before the reload. */
    PrerequisiteRelinker(SourcedTickRegistry ticks) {
        this.ticks = ticks;
        for (TickHandle function : ticks.functions()) {
            add(function, ticks.prerequisitesOf(function));
        }
    }

    void add(TickHandle dependent, List<TickHandle> prerequisites) {
        for (TickHandle prerequisite : prerequisites) {
            edges.add(new PrerequisiteEdge(dependent, prerequisite));
        }
    }

    void relink(Consumer<String> warnings) {
        edges.removeIf(
                edge -> !edge.dependent().isRegistered() || edge.prerequisite().isRegistered());
        if (edges.isEmpty()) {
            return;
        }
        Map<List<String>, List<TickHandle>> byOwnerAndName =
                ticks.functions().stream().collect(Collectors.groupingBy(PrerequisiteRelinker::ownerAndName));
        for (PrerequisiteEdge edge : edges) {
            for (TickHandle replacement : byOwnerAndName.getOrDefault(ownerAndName(edge.prerequisite()), List.of())) {
                try {
                    edge.dependent().addPrerequisite(replacement);
                } catch (IllegalArgumentException e) {
                    warnings.accept("the reload dropped a prerequisite: " + e.getMessage());
                }
            }
        }
    }

    private static List<String> ownerAndName(TickHandle function) {
        return List.of(function.owner(), function.name());
    }

    private record PrerequisiteEdge(TickHandle dependent, TickHandle prerequisite) {}
}
