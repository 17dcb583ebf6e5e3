package dev.detent.plugin.physics.physx.seam;

import dev.detent.physics.HandleTable;
import dev.detent.physics.MeshShape;
import dev.detent.physics.Motion;
import dev.detent.plugin.physics.physx.body.ColliderPart;
import dev.detent.plugin.physics.physx.body.CollisionFilters;
import dev.detent.plugin.physics.physx.body.PhysxBody;
import dev.detent.plugin.physics.physx.body.SceneryPiece;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Decides which scenery needs seam correction, since that makes its contacts slower. A static box or hull gets it once
 * other scenery may continue one of its faces, and then keeps it.
 */
public final class SeamFinder {
    private final HandleTable<PhysxBody> bodies;
    private final SceneryLookup lookup;
    private final CollisionFilters filters;
    private final Set<PhysxBody> placed = new LinkedHashSet<>();

    /**
     * Whether all scenery gets it. A mesh or a kinematic body can lie flush with anything, and finding out with what
     * would cost more than it saves.
     */
    private boolean everywhere;

    public SeamFinder(HandleTable<PhysxBody> bodies, SceneryLookup lookup, CollisionFilters filters) {
        this.bodies = bodies;
        this.lookup = lookup;
        this.filters = filters;
    }

    /** Call it when scenery was added, teleported or reshaped. */
    public void placed(PhysxBody body) {
        placed.add(body);
    }

    public void removed(PhysxBody body) {
        placed.remove(body);
    }

    public void beforeStep() {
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
        } else if (lookup.pieceOf(part) instanceof ConvexSceneryPiece piece) {
            List<ColliderPart> flush = new ArrayList<>();
            for (SceneryPiece other : lookup.neighbours(piece)) {
                if (!(part.correctsSeams && other.part().correctsSeams) && piece.mayContinue(other)) {
                    flush.add(other.part());
                    mark(part);
                }
            }
            // The order in which the query tree finds them must not affect the simulation.
            flush.sort(Comparator.<ColliderPart>comparingInt(each -> each.body.id.index())
                    .thenComparingInt(each -> each.body.parts.indexOf(each)));
            flush.forEach(this::mark);
        }
    }

    private void mark(ColliderPart part) {
        if (!part.correctsSeams && part.canHaveSeams()) {
            part.correctsSeams = true;
            filters.apply(part);
        }
    }
}
