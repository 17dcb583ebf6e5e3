package dev.detent.world.spawn;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.world.ActorSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Flattens nested actor specs into a list in which each parent comes before its children. It refuses duplicate names,
 * unknown parents and parent cycles. The descendants of a cosmetic actor become cosmetic.
 */
public final class SpawnPlan {
    /**
     * The limit on an actor's ancestors, which is needed because poses and destruction recurse through the hierarchy.
     */
    public static final int MAX_DEPTH = 256;

    private static final int MAX_SHOWN_IN_CYCLE = 10;

    private static final int NOT_PLACED = -1;
    private static final int IN_CHAIN = -2;

    private final Map<String, PlanNode> byName = new LinkedHashMap<>();
    private final Map<String, Integer> existingParents;

    /** An actor and those of its ancestors that have yet to be placed, from the actor upwards. */
    private final List<PlanNode> chain = new ArrayList<>();

    private final List<PlannedActor> ordered = new ArrayList<>();

    private SpawnPlan(Map<String, Integer> existingParents) {
        this.existingParents = existingParents;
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
        PlanNode first = byName.putIfAbsent(
                planned.name(), new PlanNode(planned, existingParents.getOrDefault(planned.name(), NOT_PLACED)));
        if (first != null) {
            throw nameTaken(planned, first.planned);
        }
        for (ActorSpec child : planned.spec().children()) {
            if (child.parent().isPresent()) {
                throw child.parent().error("a nested child cannot name a \"parent\"");
            }
            Data parent = Data.of(planned.name()).at(child.name().location());
            add(new PlannedActor(planned.name() + "/" + child.name().asString(), child, parent));
        }
    }

    private void placeAfterAncestors(PlanNode start) {
        PlanNode next = start;
        while (next != null && next.depth < 0) {
            if (next.depth == IN_CHAIN) {
                throw cycle(
                        next.planned,
                        chain.stream().map(node -> node.planned.name()).toList());
            }
            next.depth = IN_CHAIN;
            chain.add(next);
            next = plannedParent(next.planned);
        }
        PlanNode above = next;
        while (!chain.isEmpty()) {
            PlanNode member = chain.remove(chain.size() - 1);
            Data parent = member.planned.parent();
            if (above != null) {
                member.depth = above.depth + 1;
            } else {
                member.depth = parent.isPresent() ? requireNonNull(existingParents.get(parent.asString())) + 1 : 0;
            }
            if (member.depth > MAX_DEPTH) {
                throw parent.error(
                        "actor " + member.planned.spec().name() + " has more than " + MAX_DEPTH + " ancestors");
            }
            if (above != null
                    && above.planned.spec().isCosmetic()
                    && !member.planned.spec().isCosmetic()) {
                member.planned = new PlannedActor(
                        member.planned.name(), member.planned.spec().cosmetic(true), parent);
            }
            ordered.add(member.planned);
            above = member;
        }
    }

    private @Nullable PlanNode plannedParent(PlannedActor planned) {
        if (!planned.parent().isPresent()) {
            return null;
        }
        String name = planned.parent().asString();
        PlanNode parent = byName.get(name);
        if (parent == null && !existingParents.containsKey(name)) {
            Set<String> others = new HashSet<>(byName.keySet());
            others.addAll(existingParents.keySet());
            others.remove(planned.name());
            throw planned.parent().unknown("parent", others);
        }
        return parent;
    }

    private static InputException cycle(PlannedActor start, List<String> chain) {
        List<String> loop = chain.subList(chain.indexOf(start.name()), chain.size());
        String shown = String.join(" -> ", loop.subList(0, Math.min(loop.size(), MAX_SHOWN_IN_CYCLE)));
        String rest = loop.size() > MAX_SHOWN_IN_CYCLE ? " -> " + (loop.size() - MAX_SHOWN_IN_CYCLE) + " more" : "";
        return start.parent().error("parent cycle: " + shown + rest + " -> " + start.name());
    }

    private static final class PlanNode {
        PlannedActor planned;

        /** Its number of ancestors, once it is placed. */
        int depth;

        PlanNode(PlannedActor planned, int depth) {
            this.planned = planned;
            this.depth = depth;
        }
    }
}
