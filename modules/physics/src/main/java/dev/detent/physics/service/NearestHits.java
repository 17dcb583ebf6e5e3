package dev.detent.physics.service;

import dev.detent.physics.Body;
import dev.detent.physics.BodyId;
import dev.detent.physics.Hit;
import dev.detent.physics.QueryReport;
import dev.detent.physics.step.StepState;
import dev.detent.plugin.Data;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Gathers the hits on the nearest bodies of a ray or a sweep, and tells the backend when it has enough. */
final class NearestHits implements QueryReport {
    private static final Comparator<BodyHit> NEAREST_FIRST = Comparator.comparingDouble(BodyHit::reported)
            .thenComparing(found -> found.body().actor().name());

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
        Body body = state.bodies.get(id).component;
        BodyHit known = found.get(body);
        if (distance > reach || rejected.contains(body) || (known != null && known.reported <= distance)) {
            return;
        }
        found.put(body, new BodyHit(body, distance, new Vector3f(point), new Vector3f(normal)));
        if (known == null) {
            distances.add(Math.max(0, distance));
            if (distances.size() > wanted) {
                distances.remove();
            }
            if (distances.size() == wanted) {
                reach = distances.element();
            }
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
        hits.removeIf(hit -> hit.reported > reach);
        hits.sort(NEAREST_FIRST);
        return List.copyOf(hits);
    }

    private record BodyHit(Body body, float reported, Vector3fc at, Vector3fc outwards) implements Hit {
        @Override
        public float distance() {
            return Math.max(0, reported);
        }

        @Override
        public Vector3f point(Vector3f dest) {
            return dest.set(at);
        }

        @Override
        public Vector3f normal(Vector3f dest) {
            return dest.set(outwards);
        }

        @Override
        public String toString() {
            return "hit on " + Data.of(body.actor().name()) + " after " + distance() + " m";
        }
    }
}
