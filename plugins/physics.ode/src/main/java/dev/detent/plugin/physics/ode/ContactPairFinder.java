package dev.detent.plugin.physics.ode;

import dev.detent.plugin.physics.ode.geometry.Aabb;
import dev.detent.plugin.physics.ode.geometry.ContactPoint;
import dev.detent.plugin.physics.ode.geometry.NarrowPhase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3d;

/** Keeps the pairs of bodies up to date, wakes the sleepers that are reached, and reports what began and ended. */
final class ContactPairFinder {
    /** In metres: the gap within which bodies are a pair. */
    static final double MARGIN = 0.02;

    private final OdeScene scene;

    private long step;

    ContactPairFinder(OdeScene scene) {
        this.scene = scene;
    }

    /** Looks at every body that is awake or changed, and returns the solid pairs. Their bodies are then awake. */
    List<ContactPair> find(double seconds) {
        step++;
        double margin = MARGIN + scene.gravity.length() * seconds * seconds;
        List<OdeBody> queue = new ArrayList<>(scene.awake);
        queue.addAll(scene.changed);
        scene.changed.clear();
        queue.forEach(body -> scene.broadPhase.put(body, sweptBounds(body, seconds, margin)));
        Set<OdeBody> done = new HashSet<>();
        List<ContactPair> solid = new ArrayList<>();
        for (int i = 0; i < queue.size(); i++) {
            OdeBody body = queue.get(i);
            done.add(body);
            for (OdeBody other : scene.broadPhase.find(sweptBounds(body, seconds, margin)::overlaps)) {
                if (!done.contains(other) && body.meets(other)) {
                    updatePair(body, other, seconds, margin, solid);
                }
            }
            scene.forEachNeighbour(body, neighbour -> {
                if (!scene.awake.contains(neighbour)) {
                    scene.wake(neighbour);
                    queue.add(neighbour);
                }
            });
        }
        queue.forEach(this::removeStalePairs);
        return solid;
    }

    private static Aabb sweptBounds(OdeBody body, double seconds, double margin) {
        return body.collider
                .bounds()
                .swept(new Vector3d(body.velocity).mul(seconds))
                .grown(margin);
    }

    private void updatePair(OdeBody body, OdeBody other, double seconds, double margin, List<ContactPair> solid) {
        ContactPair known = scene.touches.get(body, other);
        ContactPair pair = known != null ? known : ContactPair.of(body, other);
        if (pair.isSolid() ? !findPoints(pair, seconds, margin) : !findOverlap(pair)) {
            return;
        }
        pair.lastSeenStep = step;
        if (known == null) {
            scene.touches.put(body, other, pair);
        }
        if (pair.isSolid()) {
            solid.add(pair);
        }
        if (pair.needsReport(pair.touching)) {
            scene.touches.markChanged(pair);
        }
    }

    private boolean findPoints(ContactPair pair, double seconds, double margin) {
        Vector3d way =
                new Vector3d(pair.first.velocity).sub(pair.second.velocity).mul(seconds);
        NarrowPhase search = new NarrowPhase(way, margin, pair.second.isDynamic() ? null : scene.seamsFor(pair.first));
        pair.points = search.contacts(pair.first.collider, pair.second.collider);
        double reach = pair.touching ? MARGIN : ContactPair.TOUCH_GAP;
        pair.touching = false;
        for (ContactPoint point : pair.points) {
            double closing = -pair.relativeVelocityAt(point).dot(point.normal()) * seconds;
            pair.touching |= point.gap() - Math.max(0, closing) <= reach;
        }
        return !pair.points.isEmpty();
    }

    private static boolean findOverlap(ContactPair pair) {
        pair.touching = pair.second.collider.pieces().stream().anyMatch(pair.first.collider::overlaps);
        return pair.touching;
    }

    private void removeStalePairs(OdeBody body) {
        for (ContactPair pair : List.copyOf(scene.touches.pairsOf(body).values())) {
            if (pair.lastSeenStep != step) {
                pair.touching = false;
                scene.touches.remove(pair.first, pair.second);
                scene.touches.markChanged(pair);
            }
        }
    }
}
