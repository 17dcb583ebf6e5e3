package dev.detent.plugin.physics.ode;

import dev.detent.physics.touch.TouchLedger;
import dev.detent.plugin.physics.ode.geometry.DynamicAabbTree;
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
final class OdeScene {
    final DynamicAabbTree<OdeBody> broadPhase = new DynamicAabbTree<>();
    final TouchLedger<OdeBody, ContactPair> touches = new TouchLedger<>();
    final Set<OdeBody> awake = new LinkedHashSet<>();

    /** Static and kinematic bodies whose pairs may be out of date. */
    final Set<OdeBody> changed = new LinkedHashSet<>();

    final Vector3d gravity = new Vector3d();

    void wake(OdeBody body) {
        if (body.isDynamic()) {
            awake.add(body);
            body.sleepTimer.restart(body);
        }
    }

    /** Takes note that a body is new, or has another pose or shape. */
    void bodyChanged(OdeBody body) {
        updateBounds(body);
        wake(body);
        forEachNeighbour(body, this::wake);
        if (!body.isDynamic()) {
            changed.add(body);
        }
    }

    void updateBounds(OdeBody body) {
        broadPhase.put(body, body.collider.bounds());
    }

    /** The seams of the scenery that a dynamic body collides with. */
    SeamSmoothing seamsFor(OdeBody body) {
        return new SeamSmoothing(bounds -> broadPhase.find(bounds::overlaps).stream()
                .filter(other -> other.isScenery() && body.meets(other))
                .map(other -> other.collider)
                .toList());
    }

    void remove(OdeBody body) {
        forEachNeighbour(body, this::wake);
        broadPhase.remove(body);
        touches.removeBody(body);
        awake.remove(body);
        changed.remove(body);
    }

    /** Puts to sleep each group of neighbours in which all have been still for long enough. */
    void updateSleep(double seconds, Consumer<OdeBody> onSleep) {
        Set<OdeBody> restless = new HashSet<>();
        Deque<OdeBody> toSpread = new ArrayDeque<>();
        Consumer<OdeBody> keepAwake = body -> {
            if (restless.add(body)) {
                toSpread.add(body);
            }
        };
        for (OdeBody body : awake) {
            body.sleepTimer.update(body, seconds);
            if (!body.spec.maySleep() || !body.sleepTimer.hasExpired() || hasRunningMotor(body)) {
                keepAwake.accept(body);
            }
        }
        while (!toSpread.isEmpty() && restless.size() < awake.size()) {
            forEachNeighbour(toSpread.remove(), keepAwake);
        }
        for (Iterator<OdeBody> bodies = awake.iterator(); bodies.hasNext(); ) {
            OdeBody body = bodies.next();
            if (!restless.contains(body)) {
                bodies.remove();
                body.stop();
                onSleep.accept(body);
            }
        }
    }

    /** Visits the dynamic bodies that a body has a solid contact or a joint with. */
    void forEachNeighbour(OdeBody body, Consumer<OdeBody> action) {
        touches.pairsOf(body).forEach((other, pair) -> {
            if (other.isDynamic() && pair.isSolid()) {
                action.accept(other);
            }
        });
        for (OdeJoint joint : body.joints) {
            OdeBody other = joint.otherThan(body);
            if (other.isDynamic()) {
                action.accept(other);
            }
        }
    }

    private static boolean hasRunningMotor(OdeBody body) {
        for (OdeJoint joint : body.joints) {
            if (joint.motorSpeed != 0 && joint.motorTorque > 0) {
                return true;
            }
        }
        return false;
    }
}
