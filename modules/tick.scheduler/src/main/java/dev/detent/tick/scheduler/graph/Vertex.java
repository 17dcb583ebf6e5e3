package dev.detent.tick.scheduler.graph;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickSpec;
import org.jspecify.annotations.Nullable;

/** A function in the graph, or one of the two hubs of a set. */
public final class Vertex {
    /** Null for a hub. */
    final @Nullable Placeable function;

    /** Null for a function. */
    final @Nullable Hub hub;

    final Edges prerequisites = new Edges();
    final Edges dependents = new Edges();

    /** Always above the ranks of its prerequisites. */
    long rank;

    /** The rank that the plan was given, which stays the same through a frame. */
    long depth;

    /** As of the last placing; for a hub, what it last passed on. */
    long placement;

    /** The priority that the plan was given. */
    boolean plannedUrgent;

    /** The work that repairs at its edges have taken; see {@link RankRepair}. */
    long repairWork;

    int urgentDependents;
    int indexInGraph;

    /** Scratch space for whichever search is running. */
    int mark;

    boolean stale;
    boolean moved;
    boolean removed;

    Vertex(Placeable function) {
        this.function = function;
        hub = null;
        placement = function.placementAfter(0);
        plannedUrgent = function.asksForPriority();
    }

    Vertex(Hub hub) {
        function = null;
        this.hub = hub;
        rank = hub.isExit() ? Hub.SLACK : -Hub.SLACK;
        depth = -Hub.SLACK;
    }

    /** Where the plan has it; see {@link Placement}. */
    public long plannedPlacement() {
        return placement;
    }

    /** Within a group and a priority, a prerequisite has a lower depth than its dependents. */
    public long plannedDepth() {
        return depth;
    }

    /** Whether the plan has it among the high-priority functions. */
    public boolean isPlannedUrgent() {
        return plannedUrgent;
    }

    /** Adds to a spec the sets that this function is tied to. */
    public TickSpec addSetsTo(TickSpec bare) {
        TickSpec spec = bare;
        for (int i = 0; i < prerequisites.size(); i++) {
            Hub set = prerequisites.get(i).hub;
            if (set != null) {
                spec = set.isExit() ? spec.afterSet(set.set()) : spec.memberOf(set.set());
            }
        }
        for (int i = 0; i < dependents.size(); i++) {
            Hub set = dependents.get(i).hub;
            if (set != null && !set.isExit()) {
                spec = spec.beforeSet(set.set());
            }
        }
        return spec;
    }

    /** What it passes on to its dependents. */
    long output() {
        return hub != null
                ? hub.output()
                : Placement.output(placement, requireNonNull(function).isAnyThread());
    }

    long inputs() {
        long inputs = 0;
        for (int i = 0; i < prerequisites.size(); i++) {
            inputs |= prerequisites.get(i).output();
        }
        return inputs;
    }

    boolean isUrgent() {
        return urgentDependents > 0 || (function != null && function.asksForPriority());
    }

    boolean isIsolated() {
        return prerequisites.size() == 0 && dependents.size() == 0;
    }

    @Override
    public String toString() {
        return hub != null ? "[set " + hub.set() + "]" : String.valueOf(function);
    }
}
