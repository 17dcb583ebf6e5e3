package dev.detent.plugin.physics.ode;

import dev.detent.physics.BodyId;
import dev.detent.physics.QueryReport;
import dev.detent.plugin.physics.ode.geometry.ConvexShape;
import dev.detent.plugin.physics.ode.geometry.NarrowPhase;
import dev.detent.plugin.physics.ode.geometry.ShapeSeparation;
import dev.detent.plugin.physics.ode.geometry.SweptAabb;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Rays and sweeps through a space. None of them changes anything. */
final class OdeQueries {
    private final OdeScene scene;

    OdeQueries(OdeScene scene) {
        this.scene = scene;
    }

    void raycast(Vector3dc origin, Vector3dc direction, double reach, int mask, QueryReport report) {
        cast(
                ConvexShape.sphere(origin, 0),
                direction,
                reach,
                mask,
                report,
                body -> body.collider.raycast(origin, direction, reach));
    }

    void sweep(ConvexShape shape, Vector3dc direction, double reach, int mask, QueryReport report) {
        cast(
                shape,
                direction,
                reach,
                mask,
                report,
                body -> body.collider.sweep(shape, direction, reach, Double.NEGATIVE_INFINITY, (piece, hit) -> true));
    }

    void overlap(ConvexShape shape, int mask, Consumer<BodyId> report) {
        for (OdeBody body : along(shape, new Vector3d(), 0, mask)) {
            if (body.collider.overlaps(shape)) {
                report.accept(body.id);
            }
        }
    }

    /**
     * Shortens a body's move to where it meets scenery. Contacts are found along the way that it was going, so this
     * matters when the step itself, by a blow or a bounce, has sent it another way.
     */
    void stopAtScenery(OdeBody body, Vector3d destination) {
        Vector3d direction = new Vector3d(destination).sub(body.position);
        double reach = direction.length();
        if (reach <= ContactPairFinder.MARGIN) {
            return;
        }
        NarrowPhase search = new NarrowPhase(new Vector3d(direction), ContactPairFinder.MARGIN, scene.seamsFor(body));
        direction.div(reach);
        for (ConvexShape piece : body.collider.pieces()) {
            for (OdeBody other : along(piece, direction, reach, body.spec.mask())) {
                if (isSceneryFor(body, other)) {
                    ShapeSeparation hit = other.collider.sweep(
                            piece,
                            direction,
                            reach,
                            ContactPairFinder.MARGIN,
                            (tile, met) -> !search.isSeam(piece, tile, met));
                    if (hit != null) {
                        reach = hit.distance();
                        destination.set(body.position).fma(reach, direction);
                    }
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
        for (OdeBody other : along(ConvexShape.sphere(start, 0), direction, reach, body.spec.mask())) {
            ShapeSeparation hit = isSceneryFor(body, other) ? other.collider.raycast(start, direction, reach) : null;
            if (hit != null && (nearest == null || hit.distance() < nearest.distance())) {
                nearest = hit;
            }
        }
        if (nearest != null) {
            // Halfway to the surface, the shortest way out of the overlap still leads back.
            destination.fma(nearest.distance() / 2 - reach, direction);
            body.velocity.fma(Math.max(0, -body.velocity.dot(nearest.normal())), nearest.normal());
        }
    }

    private static boolean isSceneryFor(OdeBody body, OdeBody other) {
        return other.isScenery() && other.velocity.equals(0, 0, 0) && body.meets(other);
    }

    private void cast(
            ConvexShape shape,
            Vector3dc direction,
            double reach,
            int mask,
            QueryReport report,
            Function<OdeBody, @Nullable ShapeSeparation> hitOn) {
        scene.broadPhase.visit(
                corridor(shape, direction, reach), () -> report.reach() / Math.max(reach, Double.MIN_NORMAL), body -> {
                    ShapeSeparation hit = isIn(mask, body) ? hitOn.apply(body) : null;
                    if (hit != null) {
                        report.hit(
                                body.id,
                                (float) hit.distance(),
                                new Vector3f().set(hit.point()),
                                new Vector3f().set(hit.normal()));
                    }
                });
    }

    private List<OdeBody> along(ConvexShape shape, Vector3dc direction, double reach, int mask) {
        List<OdeBody> bodies = scene.broadPhase.find(corridor(shape, direction, reach)::crosses);
        bodies.removeIf(body -> !isIn(mask, body));
        return bodies;
    }

    private static SweptAabb corridor(ConvexShape shape, Vector3dc direction, double reach) {
        return SweptAabb.of(shape.bounds().grown(ContactPair.TOUCH_GAP), new Vector3d(direction).mul(reach));
    }

    private static boolean isIn(int mask, OdeBody body) {
        return ((mask >>> body.spec.layer()) & 1) != 0;
    }
}
