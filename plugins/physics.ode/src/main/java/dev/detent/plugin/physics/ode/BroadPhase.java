package dev.detent.plugin.physics.ode;

import dev.detent.physics.BodyId;
import dev.detent.physics.QueryReport;
import dev.detent.plugin.physics.ode.geometry.ConvexShape;
import dev.detent.plugin.physics.ode.geometry.DynamicAabbTree;
import dev.detent.plugin.physics.ode.geometry.SeamSmoothing;
import dev.detent.plugin.physics.ode.geometry.ShapeSeparation;
import dev.detent.plugin.physics.ode.geometry.SweptAabb;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Keeps the bounds of all bodies in a tree, and answers rays, sweeps and overlaps from it. */
final class BroadPhase {
    private static final Vector3dc RAY_HALF_SIZE = new Vector3d(ContactPair.TOUCH_GAP);

    final DynamicAabbTree<OdeBody> tree = new DynamicAabbTree<>();

    void update(OdeBody body) {
        tree.put(body, body.collider.bounds());
    }

    void raycast(Vector3dc origin, Vector3dc direction, double reach, int mask, QueryReport report) {
        SweptAabb path = new SweptAabb(origin, RAY_HALF_SIZE, new Vector3d(direction).mul(reach));
        cast(path, reach, mask, report, body -> body.collider.queryRay(origin, direction, reach));
    }

    void sweep(ConvexShape shape, Vector3dc direction, double reach, int mask, QueryReport report) {
        cast(
                sweptBounds(shape, direction, reach),
                reach,
                mask,
                report,
                body -> body.collider.sweep(shape, direction, reach, Double.NEGATIVE_INFINITY, (piece, hit) -> true));
    }

    void overlap(ConvexShape shape, int mask, Consumer<BodyId> report) {
        for (OdeBody body : bodiesAlong(shape, new Vector3d(), 0)) {
            if (isInMask(body, mask) && body.collider.overlaps(shape)) {
                report.accept(body.id);
            }
        }
    }

    /** The bodies whose bounds a moving shape may cross. */
    List<OdeBody> bodiesAlong(ConvexShape shape, Vector3dc direction, double reach) {
        return tree.find(sweptBounds(shape, direction, reach)::crosses);
    }

    /** Seam smoothing for the scenery that a dynamic body collides with. */
    SeamSmoothing seamsFor(OdeBody body) {
        return new SeamSmoothing(bounds -> tree.find(bounds::overlaps).stream()
                .filter(other -> other.isScenery() && body.meets(other))
                .map(other -> other.collider)
                .toList());
    }

    private void cast(
            SweptAabb sweep,
            double reach,
            int mask,
            QueryReport report,
            Function<OdeBody, @Nullable ShapeSeparation> hitOn) {
        tree.visit(sweep, () -> report.reach() / Math.max(reach, Double.MIN_NORMAL), body -> {
            ShapeSeparation hit = isInMask(body, mask) ? hitOn.apply(body) : null;
            if (hit != null) {
                Vector3f point = new Vector3f().set(hit.point());
                report.hit(body.id, (float) hit.distance(), point, new Vector3f().set(hit.normal()));
            }
        });
    }

    private static SweptAabb sweptBounds(ConvexShape shape, Vector3dc direction, double reach) {
        return SweptAabb.of(shape.bounds().grown(ContactPair.TOUCH_GAP), new Vector3d(direction).mul(reach));
    }

    private static boolean isInMask(OdeBody body, int mask) {
        return ((mask >>> body.spec.layer()) & 1) != 0;
    }
}
