package dev.detent.tick.scheduler.plan;

import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.scheduler.graph.Demotion;
import dev.detent.tick.scheduler.graph.Placeable;
import dev.detent.tick.scheduler.graph.Placement;
import dev.detent.tick.scheduler.graph.Vertex;
import java.util.List;

/** A function's placement at one moment. */
record PlacementSnapshot(
        TickGroup requestedGroup,
        TickGroup startGroup,
        TickGroup endGroup,
        boolean isHighPriority,
        List<TickHandle> prerequisites,
        List<TickHandle> demotedBy)
        implements TickPlacement {

    static PlacementSnapshot of(Entry entry) {
        TickGroup[] groups = TickGroup.values();
        Vertex vertex = entry.vertex;
        return new PlacementSnapshot(
                groups[entry.traits.requestedGroup()],
                groups[Placement.start(entry.packedPlacement())],
                groups[Placement.end(entry.packedPlacement())],
                entry.isUrgent(),
                vertex == null ? List.of() : handles(vertex.directPrerequisites()),
                vertex == null ? List.of() : handles(Demotion.chain(vertex)));
    }

    private static List<TickHandle> handles(List<Placeable> functions) {
        return functions.stream().map(TickHandle.class::cast).toList();
    }
}
