package dev.detent.engine.plugins;

import dev.detent.tick.api.state.GraphReader;
import dev.detent.tick.api.state.SaveReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Matches what a plugin registered at the start of the saved run with what it has registered in this one: first by the
 * code, and then the rest by their order, if there are as many on both sides.
 */
final class StartupMatcher {
    /** How many of this run's are looked at for each saved one. Both come in nearly the same order. */
    private static final int MOST_TO_SKIP = 64;

    final Map<StartupRegistration, GraphReader> matched = new IdentityHashMap<>();

    /** The saved ones that this build no longer registers. */
    final List<GraphReader> removed = new ArrayList<>();

    StartupMatcher(List<SaveReader> saved, List<StartupRegistration> own) {
        Map<List<?>, List<StartupRegistration>> unmatched = new HashMap<>();
        own.forEach(each -> unmatched
                .computeIfAbsent(List.of(each.kind(), each.name()), key -> new ArrayList<>())
                .add(each));
        Map<List<?>, List<GraphReader>> rest = new LinkedHashMap<>();
        for (SaveReader section : saved) {
            GraphReader entry = GraphReader.of(section);
            List<?> key = List.of(entry.constant("kind", StartupRegistration.Kind.class), entry.text("name"));
            if (!matchByCode(entry, unmatched.getOrDefault(key, List.of()))) {
                rest.computeIfAbsent(key, absent -> new ArrayList<>()).add(entry);
            }
        }
        rest.forEach((key, entries) -> {
            List<StartupRegistration> candidates = unmatched.getOrDefault(key, List.of());
            if (candidates.size() != entries.size()) {
                removed.addAll(entries);
                return;
            }
            for (int i = 0; i < entries.size(); i++) {
                matched.put(candidates.get(i), entries.get(i));
            }
        });
    }

    private boolean matchByCode(GraphReader entry, List<StartupRegistration> candidates) {
        for (int i = 0; i < Math.min(candidates.size(), MOST_TO_SKIP); i++) {
            if (!entry.has("callback")
                    || entry.matches("callback", candidates.get(i).callback())) {
                matched.put(candidates.remove(i), entry);
                return true;
            }
        }
        return false;
    }
}
