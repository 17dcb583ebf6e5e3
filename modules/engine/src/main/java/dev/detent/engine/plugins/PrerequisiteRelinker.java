package dev.detent.engine.plugins;

import dev.detent.tick.TickHandle;
import dev.detent.tick.api.host.SourcedTickRegistry;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Keeps the prerequisites that were set with a {@link TickHandle} working across a reload. If a function waits for one
 * that the reload unregisters, it then waits for the new function with the same owner and name. That holds for the
 * functions that stay, and for recreated components whose spec still has an old handle.
 */
final class PrerequisiteRelinker {
    private final List<SourcedTickRegistry> schedulers;
    private final List<PrerequisiteEdge> edges = new ArrayList<>();

    /** Records all prerequisites as they are before the reload. */
    PrerequisiteRelinker(List<SourcedTickRegistry> schedulers) {
        this.schedulers = schedulers;
        for (SourcedTickRegistry ticks : schedulers) {
            for (TickHandle function : ticks.functions()) {
                add(function, ticks.prerequisitesOf(function));
            }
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
        schedulers.forEach(ticks -> relinkAmong(ticks.functions(), warnings));
    }

    private void relinkAmong(List<TickHandle> functions, Consumer<String> warnings) {
        Set<TickHandle> own = new HashSet<>(functions);
        Map<List<String>, List<TickHandle>> byOwnerAndName =
                functions.stream().collect(Collectors.groupingBy(PrerequisiteRelinker::ownerAndName));
        for (PrerequisiteEdge edge :
                edges.stream().filter(each -> own.contains(each.dependent())).toList()) {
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
