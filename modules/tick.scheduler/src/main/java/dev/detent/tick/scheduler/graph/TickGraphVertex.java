package dev.detent.tick.scheduler.graph;

import dev.detent.tick.TickSpec;
import dev.detent.tick.api.state.StateReference;
import dev.detent.tick.api.state.StateVisitor;
import org.jspecify.annotations.Nullable;

/** A vertex of the tick graph: a function, or the entry or exit of a set. */
public final class TickGraphVertex {
    /** Null for a set's boundary. */
    final @Nullable PlaceableFunction function;

    /** Null for a function. */
    final @Nullable TickSetBoundary boundary;

    private final boolean anyThread;
    final VertexEdges prerequisites = new VertexEdges();
    final VertexEdges dependents = new VertexEdges();

    /** Always above the ranks of its prerequisites. */
    long rank;

    /** The length of its longest chain of prerequisites; for a set's boundary, the depth that it last passed on. */
    long depth;

    /** The depth that the plan was given. It differs only in shuffle mode. */
    long plannedDepth;

    /** See {@link #shuffledOrder()}. */
    byte shuffledOrder;

    /** The planned placement; for a set's boundary, what it last passed on. */
    long placement;

    /** The priority that the plan was given. */
    boolean plannedHighPriority;

    /** The work that repairs at its edges have taken; see {@link TopologicalRankRepair}. */
    long repairWork;

    int highPriorityDependents;
    int indexInGraph;

    /** Scratch space for whichever search is running. */
    int mark;

    /** Whether it is queued to have its placement computed again. */
    boolean stale;

    /** Whether it is queued to pass a new placement, depth or priority to the plan. */
    boolean moved;

    boolean removed;

    TickGraphVertex(PlaceableFunction function) {
        this.function = function;
        boundary = null;
        anyThread = function.isAnyThread();
        placement = function.placementAfter(0);
        plannedHighPriority = function.asksForHighPriority();
    }

    TickGraphVertex(TickSetBoundary boundary) {
        function = null;
        anyThread = false;
        this.boundary = boundary;
        rank = boundary.isExit() ? TickSetBoundary.RANK_GAP : -TickSetBoundary.RANK_GAP;
    }

    /** Its placement in the plan; see {@link PackedTickPlacement}. */
    public long plannedPlacement() {
        return placement;
    }

    /** Within a group and a priority, a prerequisite has a lower depth than its dependents. */
    public long plannedDepth() {
        return plannedDepth;
    }

    /** Orders the functions that {@link DepthShuffler} must leave at one depth. It is 0 for all others. */
    public int shuffledOrder() {
        return shuffledOrder;
    }

    public boolean isPlannedHighPriority() {
        return plannedHighPriority;
    }

    /** Adds to a spec the sets that this function is tied to. */
    public TickSpec addSetsTo(TickSpec bare) {
        TickSpec spec = bare;
        for (int i = 0; i < prerequisites.size(); i++) {
            TickSetBoundary set = prerequisites.get(i).boundary;
            if (set != null) {
                spec = set.isExit() ? spec.afterSet(set.setName()) : spec.memberOf(set.setName());
            }
        }
        for (int i = 0; i < dependents.size(); i++) {
            TickSetBoundary set = dependents.get(i).boundary;
            if (set != null && !set.isExit()) {
                spec = spec.beforeSet(set.setName());
            }
        }
        return spec;
    }

    /** Lists the function's prerequisites, and the sets that it is tied to. */
    public void visitEdges(StateVisitor visitor) {
        for (int i = 0; i < prerequisites.size(); i++) {
            TickGraphVertex prerequisite = prerequisites.get(i);
            if (prerequisite.boundary != null) {
                visitSet(prerequisite.boundary.isExit() ? "afterSet" : "memberOf", prerequisite.boundary, visitor);
            } else if (prerequisite.function instanceof StateReference named) {
                visitor.member("after", named);
            }
        }
        for (int i = 0; i < dependents.size(); i++) {
            TickSetBoundary set = dependents.get(i).boundary;
            if (set != null && !set.isExit()) {
                visitSet("beforeSet", set, visitor);
            }
        }
    }

    private static void visitSet(String tie, TickSetBoundary set, StateVisitor visitor) {
        visitor.enter(tie);
        visitor.flag(set.setName(), true);
        visitor.leave();
    }

    /** What it passes on to its dependents. */
    long output() {
        return boundary != null ? boundary.output() : PackedTickPlacement.output(placement, anyThread);
    }

    long inputs() {
        long inputs = 0;
        for (int i = 0; i < prerequisites.size(); i++) {
            inputs |= prerequisites.get(i).output();
        }
        return inputs;
    }

    /** The least depth that its prerequisites allow. */
    long depthAfterPrerequisites() {
        if (boundary != null) {
            return boundary.depthAfter(prerequisites);
        }
        long least = 0;
        for (int i = 0; i < prerequisites.size(); i++) {
            TickGraphVertex prerequisite = prerequisites.get(i);
            least = Math.max(
                    least,
                    prerequisite.boundary == null ? prerequisite.depth + 1 : prerequisite.depthAfterPrerequisites());
        }
        return least;
    }

    boolean isHighPriority() {
        return highPriorityDependents > 0 || (function != null && function.asksForHighPriority());
    }

    boolean isIsolated() {
        return prerequisites.size() == 0 && dependents.size() == 0;
    }

    @Override
    public String toString() {
        return boundary != null ? "[set " + boundary.setName() + "]" : String.valueOf(function);
    }
}
