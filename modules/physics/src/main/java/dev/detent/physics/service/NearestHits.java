package dev.detent.physics.service;

import dev.detent.physics.Body;
import dev.detent.physics.BodyId;
import dev.detent.physics.Hit;
import dev.detent.physics.QueryReport;
import dev.detent.physics.step.SimulatedBody;
import dev.detent.physics.step.StepState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.joml.Vector3fc;

/** Gathers the hits on the nearest bodies of a ray or a sweep, and tells the backend when it has enough. */
final class NearestHits implements QueryReport {
    private final StepState state;
    private final int wanted;
    private final Set<Body> rejected;
    private final Map<Body, BodyHit> found = new HashMap<>();

    /** The distances of the nearest bodies so far, the furthest on top. */
    private final Queue<Float> distances = new PriorityQueue<>(Comparator.reverseOrder());

    private float reach = Float.POSITIVE_INFINITY;

    /** Collects the given number of bodies, not counting those that a filter has already rejected. */
    NearestHits(StepState state, int wanted, Set<Body> rejected) {
        this.state = state;
        this.wanted = wanted;
        this.rejected = rejected;
    }

    @Override
    public void hit(BodyId id, float distance, Vector3fc point, Vector3fc normal) {
        SimulatedBody body = state.bodies.get(id);
        if (distance > reach || rejected.contains(body.component)) {
            return;
        }
        BodyHit hit = new BodyHit(body, distance, point, normal);
        BodyHit known = found.get(body.component);
        if (known != null) {
            if (hit.compareTo(known) >= 0) {
                return;
            }
            distances.remove(known.distance());
        }
        found.put(body.component, hit);
        distances.add(hit.distance());
        if (distances.size() > wanted) {
            distances.remove();
        }
        if (distances.size() == wanted) {
            reach = distances.element();
        }
    }

    @Override
    public float reach() {
        return reach;
    }

    /** Whether {@link #sorted} has every body on the path. */
    boolean isComplete() {
        return distances.size() < wanted;
    }

    /** One hit on each body within reach, nearest first. */
    List<Hit> sorted() {
        List<BodyHit> hits = new ArrayList<>(found.values());
        hits.removeIf(hit -> hit.reported() > reach);
        hits.sort(Comparator.naturalOrder());
        return List.copyOf(hits);
    }
}
