package dev.detent.tick.scheduler.plan;

import dev.detent.tick.TickAmbiguity;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickPlan;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** The placements of all functions at one moment. */
final class TickPlanSnapshot implements TickPlan {
    private final long frame;
    private final List<TickPlacementSnapshot> functions;
    private final Map<TickHandle, TickPlacementSnapshot> byHandle;

    TickPlanSnapshot(long frame, List<TickPlacementSnapshot> functions) {
        this.frame = frame;
        this.functions = functions;
        byHandle = new IdentityHashMap<>(functions.size());
        functions.forEach(function -> byHandle.put(function.handle(), function));
    }

    @Override
    public long frame() {
        return frame;
    }

    @Override
    public List<TickPlacement> functions() {
        return Collections.unmodifiableList(functions);
    }

    @Override
    public TickPlacementSnapshot placementOf(TickHandle function) {
        TickPlacementSnapshot placement = byHandle.get(function);
        if (placement == null) {
            throw new IllegalArgumentException('"' + function.name() + "\" is not in this plan.");
        }
        return placement;
    }

    @Override
    public List<TickAmbiguity> ambiguities() {
        return new AmbiguityFinder(functions, new DependentSearch(byHandle)).find();
    }

    @Override
    public List<TickAmbiguity> ambiguitiesOf(TickHandle function) {
        return new AmbiguityFinder(functions, new DependentSearch(byHandle)).findWith(placementOf(function));
    }
}
