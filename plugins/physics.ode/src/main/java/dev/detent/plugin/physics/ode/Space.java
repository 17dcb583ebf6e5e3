package dev.detent.plugin.physics.ode;

import dev.detent.plugin.physics.ode.geometry.BoundsTree;
import dev.detent.plugin.physics.ode.geometry.SeamSmoothing;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Vector3d;

/** Where the bodies are, and which of them a step must look at. Every set keeps its order, so runs repeat. */
final class Space {
    final BoundsTree<Body> tree = new BoundsTree<>();
    final Set<Body> awake = new LinkedHashSet<>();

    /** Static and kinematic bodies whose pairs may be out of date. */
    final Set<Body> changed = new LinkedHashSet<>();

    final Vector3d gravity = new Vector3d();

    void wake(Body body) {
        if (body.isDynamic()) {
            awake.add(body);
            body.stillness.restart(body);
        }
    }

    /** Takes note that a body is new, or has another pose or shape. */
    void disturb(Body body) {
        refit(body);
        wake(body);
        body.forEachNeighbour(this::wake);
        if (!body.isDynamic()) {
            changed.add(body);
        }
    }

    void refit(Body body) {
        tree.put(body, body.collider.bounds());
    }

    /** The seams of the scenery that a dynamic body collides with. */
    SeamSmoothing seamsFor(Body body) {
        return new SeamSmoothing(bounds -> tree.find(bounds::overlaps).stream()
                .filter(other -> !other.isDynamic() && !other.spec.isTrigger() && body.meets(other))
                .map(other -> other.collider)
                .toList());
    }

    void remove(Body body) {
        body.forEachNeighbour(this::wake);
        tree.remove(body);
        awake.remove(body);
        changed.remove(body);
    }

    /** Puts to sleep each group of neighbours in which all have been still for long enough. */
    void settle(double seconds, Consumer<Body> onSleep) {
        Set<Body> restless = new HashSet<>();
        Deque<Body> toSpread = new ArrayDeque<>();
        Consumer<Body> keepAwake = body -> {
            if (restless.add(body)) {
                toSpread.add(body);
            }
        };
        for (Body body : awake) {
            body.stillness.observe(body, seconds);
            if (!body.spec.maySleep() || !body.stillness.isLong() || isDriven(body)) {
                keepAwake.accept(body);
            }
        }
        while (!toSpread.isEmpty() && restless.size() < awake.size()) {
            toSpread.remove().forEachNeighbour(keepAwake);
        }
        for (Iterator<Body> bodies = awake.iterator(); bodies.hasNext(); ) {
            Body body = bodies.next();
            if (!restless.contains(body)) {
                bodies.remove();
                body.stop();
                onSleep.accept(body);
            }
        }
    }

    private static boolean isDriven(Body body) {
        for (Link link : body.links) {
            if (link.motorSpeed != 0 && link.motorTorque > 0) {
                return true;
            }
        }
        return false;
    }
}
