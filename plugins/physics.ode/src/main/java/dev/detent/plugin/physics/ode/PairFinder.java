package dev.detent.plugin.physics.ode;

import dev.detent.physics.StepReport;
import dev.detent.plugin.physics.ode.geometry.Bounds;
import dev.detent.plugin.physics.ode.geometry.ContactPoint;
import dev.detent.plugin.physics.ode.geometry.ContactSearch;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3d;

/** Keeps the pairs of bodies up to date, wakes the sleepers that are reached, and reports what began and ended. */
final class PairFinder {
    /** In metres: the gap within which bodies are a pair. */
    static final double MARGIN = 0.02;

    private final Space space;
    private final Set<Pair> news = new LinkedHashSet<>();
    private long step;

    PairFinder(Space space) {
        this.space = space;
    }

    /** Looks at every body that is awake or changed, and returns the solid pairs. Their bodies are then awake. */
    List<Pair> find(double seconds) {
        step++;
        double margin = MARGIN + space.gravity.length() * seconds * seconds;
        List<Body> queue = new ArrayList<>(space.awake);
        queue.addAll(space.changed);
        space.changed.clear();
        queue.forEach(body -> space.tree.put(body, reach(body, seconds, margin)));
        Set<Body> done = new HashSet<>();
        List<Pair> solid = new ArrayList<>();
        for (int i = 0; i < queue.size(); i++) {
            Body body = queue.get(i);
            done.add(body);
            for (Body other : space.tree.find(reach(body, seconds, margin)::overlaps)) {
                if (!done.contains(other) && body.meets(other)) {
                    examine(body, other, seconds, margin, solid);
                }
            }
            body.forEachNeighbour(neighbour -> {
                if (!space.awake.contains(neighbour)) {
                    space.wake(neighbour);
                    queue.add(neighbour);
                }
            });
        }
        queue.forEach(this::dropUnseen);
        return solid;
    }

    void watch(Body body) {
        body.watched = true;
        news.addAll(body.pairs.values());
    }

    /** Ends a body's pairs without a report. */
    void forget(Body body) {
        body.pairs.forEach((other, pair) -> {
            other.pairs.remove(body);
            news.remove(pair);
        });
    }

    void report(StepReport report) {
        news.forEach(pair -> pair.report(report));
        news.clear();
    }

    private static Bounds reach(Body body, double seconds, double margin) {
        return body.collider
                .bounds()
                .swept(new Vector3d(body.velocity).mul(seconds))
                .grown(margin);
    }

    private void examine(Body body, Body other, double seconds, double margin, List<Pair> solid) {
        Pair known = body.pairs.get(other);
        Pair pair = known != null ? known : new Pair(body, other);
        if (pair.isSolid() ? !findPoints(pair, seconds, margin) : !findOverlap(pair)) {
            return;
        }
        pair.seen = step;
        if (known == null) {
            body.pairs.put(other, pair);
            other.pairs.put(body, pair);
        }
        if (pair.isSolid()) {
            solid.add(pair);
        }
        if (pair.hasNews()) {
            news.add(pair);
        }
    }

    private boolean findPoints(Pair pair, double seconds, double margin) {
        Vector3d way =
                new Vector3d(pair.first.velocity).sub(pair.second.velocity).mul(seconds);
        ContactSearch search =
                new ContactSearch(way, margin, pair.second.isDynamic() ? null : space.seamsFor(pair.first));
        pair.points = search.between(pair.first.collider, pair.second.collider);
        double reach = pair.touching ? MARGIN : Pair.TOUCH;
        pair.touching = false;
        for (ContactPoint point : pair.points) {
            double closing = -pair.velocityAt(point).dot(point.normal()) * seconds;
            pair.touching |= point.gap() - Math.max(0, closing) <= reach;
        }
        return !pair.points.isEmpty();
    }

    private static boolean findOverlap(Pair pair) {
        pair.touching = pair.second.collider.pieces().stream().anyMatch(pair.first.collider::overlaps);
        return pair.touching;
    }

    private void dropUnseen(Body body) {
        for (Iterator<Map.Entry<Body, Pair>> all = body.pairs.entrySet().iterator(); all.hasNext(); ) {
            Map.Entry<Body, Pair> entry = all.next();
            Pair pair = entry.getValue();
            if (pair.seen != step) {
                entry.getKey().pairs.remove(body);
                all.remove();
                pair.touching = false;
                news.add(pair);
            }
        }
    }
}
