package dev.detent.plugin.physics.physx;

import dev.detent.physics.HandleTable;
import dev.detent.physics.MeshShape;
import dev.detent.physics.Motion;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Decides which scenery has its contacts corrected, since PhysX takes longer over those. A static box or hull is spared
 * until other scenery may continue one of its faces. The choice is never taken back.
 */
final class SeamFinder {
    private final HandleTable<PhysxBody> bodies;
    private final SceneryLookup index;
    private final CollisionFilters filters;
    private final Set<PhysxBody> placed = new LinkedHashSet<>();

    /** A mesh, or a kinematic piece, can lie flush with anything, and finding out would cost more than it saves. */
    private boolean everywhere;

    SeamFinder(HandleTable<PhysxBody> bodies, SceneryLookup index, CollisionFilters filters) {
        this.bodies = bodies;
        this.index = index;
        this.filters = filters;
    }

    /** Notes scenery that was added, teleported or reshaped. */
    void placed(PhysxBody body) {
        placed.add(body);
    }

    void removed(PhysxBody body) {
        placed.remove(body);
    }

    void beforeStep() {
        if (placed.isEmpty()) {
            return;
        }
        for (PhysxBody body : placed) {
            body.parts.stream().filter(ColliderPart::canHaveSeams).forEach(this::examine);
        }
        placed.clear();
    }

    private void examine(ColliderPart part) {
        if (!everywhere && (part.body.spec.motion() == Motion.KINEMATIC || part.shape instanceof MeshShape)) {
            everywhere = true;
            bodies.forEach(body -> body.parts.forEach(this::mark));
        } else if (everywhere) {
            mark(part);
        } else if (index.pieceOf(part) instanceof ConvexSceneryPiece piece) {
            List<ColliderPart> seamed = new ArrayList<>();
            for (SceneryPiece other : index.neighbours(piece)) {
                if (!(part.correctsSeams && other.part().correctsSeams) && piece.mayContinue(other)) {
                    seamed.add(other.part());
                    mark(part);
                }
            }
            // The order of the query tree must not show.
            seamed.sort(Comparator.<ColliderPart>comparingInt(each -> each.body.id.index())
                    .thenComparingInt(each -> each.body.parts.indexOf(each)));
            seamed.forEach(this::mark);
        }
    }

    private void mark(ColliderPart part) {
        if (!part.correctsSeams && part.canHaveSeams()) {
            part.correctsSeams = true;
            filters.apply(part);
        }
    }
}
