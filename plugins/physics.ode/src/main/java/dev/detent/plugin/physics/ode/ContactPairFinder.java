package dev.detent.plugin.physics.ode;

import dev.detent.plugin.physics.ode.geometry.Aabb;
import dev.detent.plugin.physics.ode.geometry.ContactPoint;
import dev.detent.plugin.physics.ode.geometry.NarrowPhase;
import dev.detent.plugin.physics.ode.geometry.SeamSmoothing;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3d;

/** Finds a step's contact pairs, and wakes the sleeping bodies that an awake one is in contact with or joined to. */
final class ContactPairFinder {
    /** In metres: the gap within which bodies are a pair. */
    static final double MARGIN = 0.02;

    private final OdeScene scene;

    private long step;

    ContactPairFinder(OdeScene scene) {
        this.scene = scene;
    }

    /** Updates the pairs of every awake or changed body. Returns the solid pairs, whose dynamic bodies are awake. */
    List<ContactPair> find(double seconds) {
        step++;
        double gravityScale = 1;
        for (OdeBody body : scene.awake) {
            gravityScale = Math.max(gravityScale, Math.abs(body.spec.gravityScale()));
        }
        double margin = MARGIN + gravityScale * scene.gravity.length() * seconds * seconds;
        List<OdeBody> queue = new ArrayList<>(scene.awake);
        queue.addAll(scene.changed);
        scene.changed.clear();
        queue.forEach(body -> scene.broadPhase.tree.put(body, sweptBounds(body, seconds, margin)));
        Set<OdeBody> done = new HashSet<>();
        List<ContactPair> solid = new ArrayList<>();
        for (int i = 0; i < queue.size(); i++) {
            OdeBody body = queue.get(i);
            done.add(body);
            for (OdeBody other : scene.broadPhase.tree.find(sweptBounds(body, seconds, margin)::overlaps)) {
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
        if (pair.isSolid() ? !updateContactPoints(pair, seconds, margin) : !updateTriggerOverlap(pair)) {
            return;
        }
        pair.lastSeenStep = step;
        if (known == null) {
            scene.addPair(pair);
        }
        if (pair.isSolid()) {
            solid.add(pair);
        }
        if (pair.needsReport(pair.touching)) {
            scene.touches.markChanged(pair);
        }
    }

    private boolean updateContactPoints(ContactPair pair, double seconds, double margin) {
        Vector3d displacement =
                new Vector3d(pair.first.velocity).sub(pair.second.velocity).mul(seconds);
        SeamSmoothing seams = pair.second.isDynamic() ? null : scene.broadPhase.seamsFor(pair.first);
        pair.points = new NarrowPhase(displacement, margin, seams).contacts(pair.first.collider, pair.second.collider);
        double touchGap = pair.touching ? MARGIN : ContactPair.TOUCH_GAP;
        pair.touching = false;
        for (ContactPoint point : pair.points) {
            double closing = -pair.relativeVelocityAt(point).dot(point.normal()) * seconds;
            pair.touching |= point.gap() - Math.max(0, closing) <= touchGap;
        }
        return !pair.points.isEmpty();
    }

    private static boolean updateTriggerOverlap(ContactPair pair) {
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
