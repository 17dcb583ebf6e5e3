package dev.detent.tick.scheduler.model;

import static dev.detent.tick.TickGroup.END_PHYSICS;
import static dev.detent.tick.TickGroup.START_PHYSICS;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The placement rules in their plainest form: every question is answered from scratch. */
final class ReferenceGraph {
    final Map<String, ReferenceFunction> functions = new LinkedHashMap<>();

    boolean waitsForItself(ReferenceFunction function) {
        Set<ReferenceFunction> reached = new HashSet<>();
        Deque<ReferenceFunction> open = new ArrayDeque<>(prerequisites(function));
        while (!open.isEmpty()) {
            ReferenceFunction next = open.pop();
            if (reached.add(next)) {
                open.addAll(prerequisites(next));
            }
        }
        return reached.contains(function);
    }

    void placeAll() {
        functions.values().forEach(function -> function.ancestors = null);
        placeNew();
        for (ReferenceFunction function : functions.values()) {
            function.newcomer = false;
            function.highPriority = function.spec.isHighPriority()
                    || functions.values().stream()
                            .anyMatch(other -> other.spec.isHighPriority() && other.ancestors.contains(function));
        }
    }

    void placeNew() {
        functions.values().forEach(this::place);
    }

    private void place(ReferenceFunction function) {
        if (function.ancestors != null) {
            return;
        }
        function.ancestors = new HashSet<>();
        boolean anyThread = function.spec.isAnyThread();
        int requested = function.spec.group().ordinal();
        int start = requested;
        int end = function.spec.endGroup().map(Enum::ordinal).orElse(0);
        for (ReferenceFunction prerequisite : prerequisites(function)) {
            place(prerequisite);
            function.ancestors.add(prerequisite);
            function.ancestors.addAll(prerequisite.ancestors);
            start = Math.max(start, anyThread ? prerequisite.start : prerequisite.end);
            end = Math.max(end, prerequisite.end);
        }
        if (start != requested && (start == START_PHYSICS.ordinal() || start == END_PHYSICS.ordinal())) {
            start++;
        }
        function.start = start;
        function.end = anyThread ? Math.max(start, end) : start;
    }

    private List<ReferenceFunction> prerequisites(ReferenceFunction function) {
        return functions.values().stream()
                .filter(other -> function.after.contains(other)
                        || !Collections.disjoint(function.spec.afterSets(), other.spec.sets())
                        || !Collections.disjoint(function.spec.sets(), other.spec.beforeSets()))
                .toList();
    }
}
