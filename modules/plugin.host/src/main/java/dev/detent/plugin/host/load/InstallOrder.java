package dev.detent.plugin.host.load;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.InputException;
import dev.detent.plugin.host.find.PluginCandidate;
import dev.detent.plugin.host.find.PluginOrigin;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Sorts plugins so that each follows its dependencies, and otherwise by id. It refuses duplicate ids and cycles. */
public final class InstallOrder {
    /** A plugin given as an object cannot list its dependencies, so it comes after all that do not require it. */
    private static final Comparator<PluginCandidate> PREFERENCE = Comparator.comparing(
                    (PluginCandidate candidate) -> candidate.origin() instanceof PluginOrigin.Instance)
            .thenComparing(PluginCandidate::id)
            .thenComparing(PluginCandidate::source);

    private final List<PluginCandidate> ordered = new ArrayList<>();
    private final Map<PluginCandidate, InputException> refused = new LinkedHashMap<>();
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

    /** The plugins that were not refused, in order. */
    public List<PluginCandidate> ordered() {
        return ordered;
    }

    /** The refused plugins, each with an error that names it and the cause. */
    public Map<PluginCandidate, InputException> refused() {
        return refused;
    }

    private void addUnlessDuplicate(String id, List<PluginCandidate> sameId) {
        if (sameId.size() == 1) {
            waiting.put(id, sameId.get(0));
            return;
        }
        String sources = sameId.stream().map(PluginCandidate::source).collect(Collectors.joining(" and "));
        sameId.forEach(plugin ->
                refused.put(plugin, new InputException(sources + " have the same plugin id \"" + id + "\"; keep one")));
    }

    private Optional<String> waitingDependency(PluginCandidate candidate) {
        return candidate.descriptor().dependencyIds().stream()
                .filter(waiting::containsKey)
                .findFirst();
    }

    /** Every waiting plugin waits for another, so following the dependencies from any of them leads into a cycle. */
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
            refused.put(candidate, new InputException(candidate + " is in a dependency cycle: " + path));
        }
    }
}
