package dev.detent.world.spawn;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.world.ActorSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Flattens nested actor specs into a list in which each parent comes before its children. It refuses duplicate names,
 * unknown parents and parent cycles.
 */
public final class SpawnPlan {
    /**
     * The limit on an actor's ancestors, which is needed because poses and destruction recurse through the hierarchy.
     */
    public static final int MAX_DEPTH = 256;

    private static final int MAX_SHOWN_IN_CYCLE = 10;

    private final Map<String, PlannedActor> byName = new LinkedHashMap<>();
    private final Map<String, Integer> depths;
    private final List<PlannedActor> ordered = new ArrayList<>();

    private SpawnPlan(Map<String, Integer> existingParents) {
        depths = new HashMap<>(existingParents);
    }

    /**
     * Plans the actors of some specs. Apart from parents coming first, they keep their written order.
     *
     * @param existingParents the existing actors that may be parents, each with its number of ancestors
     */
    public static List<PlannedActor> of(List<ActorSpec> specs, Map<String, Integer> existingParents) {
        SpawnPlan plan = new SpawnPlan(existingParents);
        for (ActorSpec spec : specs) {
            plan.add(new PlannedActor(spec.name().asString(), spec, spec.parent()));
        }
        plan.byName.values().forEach(plan::placeAfterAncestors);
        return plan.ordered;
    }

    /** The error for two actors with the same name. */
    public static InputException nameTaken(PlannedActor planned, PlannedActor first) {
        int line = first.spec().name().location().line();
        return planned.spec()
                .name()
                .error("two actors are named " + Data.of(planned.name())
                        + (line == 0 ? "" : "; the first is on line " + line));
    }

    private void add(PlannedActor planned) {
        PlannedActor first = byName.putIfAbsent(planned.name(), planned);
        if (first != null) {
            throw nameTaken(planned, first);
        }
        for (ActorSpec child : planned.spec().children()) {
            if (child.parent().isPresent()) {
                throw child.parent().error("a nested child cannot name a \"parent\"");
            }
            Data parent = Data.of(planned.name()).at(child.name().location());
            add(new PlannedActor(planned.name() + "/" + child.name().asString(), child, parent));
        }
    }

    private void placeAfterAncestors(PlannedActor planned) {
        Map<String, PlannedActor> chain = new LinkedHashMap<>();
        PlannedActor next = planned;
        while (next != null && !depths.containsKey(next.name())) {
            if (chain.put(next.name(), next) != null) {
                throw cycle(next, List.copyOf(chain.keySet()));
            }
            next = plannedParent(next);
        }
        List<PlannedActor> downwards = new ArrayList<>(chain.values());
        Collections.reverse(downwards);
        for (PlannedActor member : downwards) {
            Data parent = member.parent();
            int depth = parent.isPresent() ? requireNonNull(depths.get(parent.asString())) + 1 : 0;
            if (depth > MAX_DEPTH) {
                throw parent.error("actor " + member.spec().name() + " has more than " + MAX_DEPTH + " ancestors");
            }
            depths.put(member.name(), depth);
            ordered.add(member);
        }
    }

    private @Nullable PlannedActor plannedParent(PlannedActor planned) {
        if (!planned.parent().isPresent()) {
            return null;
        }
        String name = planned.parent().asString();
        if (!byName.containsKey(name) && !depths.containsKey(name)) {
            Set<String> others = new HashSet<>(byName.keySet());
            others.addAll(depths.keySet());
            others.remove(planned.name());
            throw planned.parent().unknown("parent", others);
        }
        return byName.get(name);
    }

    private static InputException cycle(PlannedActor start, List<String> chain) {
        List<String> loop = chain.subList(chain.indexOf(start.name()), chain.size());
        String shown = String.join(" -> ", loop.subList(0, Math.min(loop.size(), MAX_SHOWN_IN_CYCLE)));
        String rest = loop.size() > MAX_SHOWN_IN_CYCLE ? " -> " + (loop.size() - MAX_SHOWN_IN_CYCLE) + " more" : "";
        return start.parent().error("parent cycle: " + shown + rest + " -> " + start.name());
    }
}
