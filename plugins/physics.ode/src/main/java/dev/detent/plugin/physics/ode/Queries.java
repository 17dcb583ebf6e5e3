package dev.detent.plugin.physics.ode;

import dev.detent.physics.BodyId;
import dev.detent.physics.QueryReport;
import dev.detent.plugin.physics.ode.geometry.ContactSearch;
import dev.detent.plugin.physics.ode.geometry.Convex;
import dev.detent.plugin.physics.ode.geometry.Corridor;
import dev.detent.plugin.physics.ode.geometry.Separation;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Rays and sweeps through a space. None of them changes anything. */
final class Queries {
    private final Space space;

    Queries(Space space) {
        this.space = space;
    }

    void raycast(Vector3dc origin, Vector3dc direction, double reach, int mask, QueryReport report) {
        cast(
                Convex.ball(origin, 0),
                direction,
                reach,
                mask,
                report,
                body -> body.collider.raycast(origin, direction, reach));
    }

    void sweep(Convex shape, Vector3dc direction, double reach, int mask, QueryReport report) {
        cast(
                shape,
                direction,
                reach,
                mask,
                report,
                body -> body.collider.sweep(shape, direction, reach, Double.NEGATIVE_INFINITY, (piece, hit) -> true));
    }

    void overlap(Convex shape, int mask, Consumer<BodyId> report) {
        for (Body body : along(shape, new Vector3d(), 0, mask)) {
            if (body.collider.overlaps(shape)) {
                report.accept(body.id);
            }
        }
    }

    /**
     * Shortens a body's move to where it meets scenery. Contacts are found along the way that it was going, so this
     * matters when the step itself, by a blow or a bounce, has sent it another way.
     */
    void stopAtScenery(Body body, Vector3d destination) {
        Vector3d direction = new Vector3d(destination).sub(body.position);
        double reach = direction.length();
        if (reach <= PairFinder.MARGIN) {
            return;
        }
        ContactSearch search = new ContactSearch(new Vector3d(direction), PairFinder.MARGIN, space.seamsFor(body));
        direction.div(reach);
        for (Convex piece : body.collider.pieces()) {
            for (Body other : along(piece, direction, reach, body.spec.mask())) {
                if (isSceneryFor(body, other)) {
                    Separation hit = other.collider.sweep(
                            piece,
                            direction,
                            reach,
                            PairFinder.MARGIN,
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
    void keepCentreOut(Body body, Vector3d destination, Quaterniondc rotation) {
        Vector3d start = body.centre();
        Vector3d direction =
                new Vector3d(body.localCentre).rotate(rotation).add(destination).sub(start);
        double reach = direction.length();
        if (reach == 0 || body.spec.isTrigger() || body.collider.pieces().size() > 1) {
            return;
        }
        direction.div(reach);
        Separation nearest = null;
        for (Body other : along(Convex.ball(start, 0), direction, reach, body.spec.mask())) {
            Separation hit = isSceneryFor(body, other) ? other.collider.raycast(start, direction, reach) : null;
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

    private static boolean isSceneryFor(Body body, Body other) {
        return !other.isDynamic() && other.velocity.equals(0, 0, 0) && !other.spec.isTrigger() && body.meets(other);
    }

    private void cast(
            Convex shape,
            Vector3dc direction,
            double reach,
            int mask,
            QueryReport report,
            Function<Body, @Nullable Separation> hitOn) {
        space.tree.visit(
                corridor(shape, direction, reach), () -> report.reach() / Math.max(reach, Double.MIN_NORMAL), body -> {
                    Separation hit = isIn(mask, body) ? hitOn.apply(body) : null;
                    if (hit != null) {
                        report.hit(
                                body.id,
                                (float) hit.distance(),
                                new Vector3f().set(hit.point()),
                                new Vector3f().set(hit.normal()));
                    }
                });
    }

    private List<Body> along(Convex shape, Vector3dc direction, double reach, int mask) {
        List<Body> bodies = space.tree.find(corridor(shape, direction, reach)::crosses);
        bodies.removeIf(body -> !isIn(mask, body));
        return bodies;
    }

    private static Corridor corridor(Convex shape, Vector3dc direction, double reach) {
        return Corridor.of(shape.bounds().grown(Pair.TOUCH), new Vector3d(direction).mul(reach));
    }

    private static boolean isIn(int mask, Body body) {
        return ((mask >>> body.spec.layer()) & 1) != 0;
    }
}
