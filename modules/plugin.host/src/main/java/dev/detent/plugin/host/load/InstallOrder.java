package dev.detent.plugin.host.load;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.host.find.PluginCandidate;
import dev.detent.plugin.host.find.PluginOrigin;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Sorts plugins so that each follows its dependencies, and otherwise by id; and says why some have no place. */
public final class InstallOrder {
    /** An instance has no descriptor to list dependencies in, so it follows all that does not need it. */
    private static final Comparator<PluginCandidate> PREFERENCE = Comparator.comparing(
                    (PluginCandidate candidate) -> candidate.origin() instanceof PluginOrigin.Instance)
            .thenComparing(PluginCandidate::id)
            .thenComparing(candidate -> candidate.origin().source());

    private final List<PluginCandidate> ordered = new ArrayList<>();
    private final Map<PluginCandidate, String> refused = new LinkedHashMap<>();
    private final Map<String, PluginCandidate> waiting = new LinkedHashMap<>();

    /** Sorts them. A missing dependency is left for the loading to report. */
    public InstallOrder(List<PluginCandidate> candidates) {
        Map<String, List<PluginCandidate>> byId = candidates.stream()
                .sorted(PREFERENCE)
                .collect(Collectors.groupingBy(PluginCandidate::id, LinkedHashMap::new, Collectors.toList()));
        byId.forEach(this::addUnlessDuplicate);
        while (!waiting.isEmpty()) {
            waiting.values().stream()
                    .filter(candidate -> waitingDependency(candidate).isEmpty())
                    .findFirst()
                    .ifPresentOrElse(next -> ordered.add(requireNonNull(waiting.remove(next.id()))), this::refuseCycle);
        }
    }

    /** The plugins that have a place, in order. */
    public List<PluginCandidate> ordered() {
        return ordered;
    }

    /** The others, each with a message that names it and the cause. */
    public Map<PluginCandidate, String> refused() {
        return refused;
    }

    private void addUnlessDuplicate(String id, List<PluginCandidate> claimants) {
        if (claimants.size() == 1) {
            waiting.put(id, claimants.get(0));
            return;
        }
        String sources =
                claimants.stream().map(rival -> rival.origin().source()).collect(Collectors.joining(" and "));
        claimants.forEach(rival -> refused.put(rival, sources + " have the same plugin id \"" + id + "\"; keep one"));
    }

    private Optional<String> waitingDependency(PluginCandidate candidate) {
        return candidate.descriptor().dependencyIds().stream()
                .filter(waiting::containsKey)
                .findFirst();
    }

    /** Every waiting plugin awaits another, so any walk along them comes round. */
    private void refuseCycle() {
        List<String> walk = new ArrayList<>();
        String id = waiting.keySet().iterator().next();
        while (!walk.contains(id)) {
            walk.add(id);
            id = waitingDependency(requireNonNull(waiting.get(id))).orElseThrow();
        }
        List<String> cycle = walk.subList(walk.indexOf(id), walk.size());
        String path = String.join(" -> ", cycle) + " -> " + id;
        for (String member : cycle) {
            PluginCandidate candidate = requireNonNull(waiting.remove(member));
            refused.put(candidate, candidate + " is in a dependency cycle: " + path);
        }
    }
}
