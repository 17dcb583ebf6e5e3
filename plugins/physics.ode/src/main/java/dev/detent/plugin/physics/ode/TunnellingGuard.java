package dev.detent.plugin.physics.ode;

import static dev.detent.plugin.physics.ode.ContactPairFinder.MARGIN;

import dev.detent.plugin.physics.ode.geometry.ConvexShape;
import dev.detent.plugin.physics.ode.geometry.NarrowPhase;
import dev.detent.plugin.physics.ode.geometry.ShapeSeparation;
import java.util.List;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Corrects a move that the solver gave a body, where it would take the body through scenery that stands still. */
final class TunnellingGuard {
    private final OdeScene scene;

    TunnellingGuard(OdeScene scene) {
        this.scene = scene;
    }

    /**
     * Shortens a body's move to where it first hits scenery. Contacts are found along its velocity from before the
     * step, so this matters when a collision within the step has changed its direction.
     */
    void stopAtScenery(OdeBody body, Vector3d destination) {
        Vector3d direction = new Vector3d(destination).sub(body.position);
        double reach = direction.length();
        if (reach <= MARGIN) {
            return;
        }
        NarrowPhase narrowPhase = new NarrowPhase(new Vector3d(direction), MARGIN, scene.broadPhase.seamsFor(body));
        direction.div(reach);
        for (ConvexShape piece : body.collider.pieces()) {
            for (OdeBody other : sceneryAlong(body, piece, direction, reach)) {
                ShapeSeparation hit = other.collider.sweep(
                        piece, direction, reach, MARGIN, (tile, met) -> !narrowPhase.isSeam(piece, tile, met));
                if (hit != null) {
                    reach = hit.distance();
                    destination.set(body.position).fma(reach, direction);
                }
            }
        }
    }

    /**
     * Keeps the centre of a convex body that spins fast out of scenery. Contacts hold only the corners that touch now,
     * so a body that lands hard on one corner would swing round it, and through a thin floor.
     */
    void keepCentreOut(OdeBody body, Vector3d destination, Quaterniondc rotation) {
        Vector3d start = body.centreOfMass();
        Vector3d direction = new Vector3d(body.localCentreOfMass)
                .rotate(rotation)
                .add(destination)
                .sub(start);
        double reach = direction.length();
        if (reach == 0 || body.spec.isTrigger() || body.collider.pieces().size() > 1) {
            return;
        }
        direction.div(reach);
        ShapeSeparation nearest = null;
        for (OdeBody other : sceneryAlong(body, ConvexShape.sphere(start, 0), direction, reach)) {
            ShapeSeparation hit = other.collider.raycast(start, direction, reach);
            if (hit != null && (nearest == null || hit.distance() < nearest.distance())) {
                nearest = hit;
            }
        }
        if (nearest != null) {
            // It stops halfway to the surface, from where the shortest way out of the overlap still leads back.
            destination.fma(nearest.distance() / 2 - reach, direction);
            body.velocity.fma(Math.max(0, -body.velocity.dot(nearest.normal())), nearest.normal());
        }
    }

    private List<OdeBody> sceneryAlong(OdeBody body, ConvexShape shape, Vector3dc direction, double reach) {
        List<OdeBody> found = scene.broadPhase.bodiesAlong(shape, direction, reach);
        found.removeIf(other -> !(other.isScenery() && other.velocity.equals(0, 0, 0) && body.meets(other)));
        return found;
    }
}
