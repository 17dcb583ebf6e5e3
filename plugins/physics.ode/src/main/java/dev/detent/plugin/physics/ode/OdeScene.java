package dev.detent.plugin.physics.ode;

import dev.detent.physics.touch.TouchLedger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Vector3d;

/**
 * Knows where the bodies are, which of them touch, and which are awake. Every set that is iterated keeps its order, so
 * that runs repeat.
 */
final class OdeScene {
    final BroadPhase broadPhase = new BroadPhase();
    final TouchLedger<OdeBody, ContactPair> touches = new TouchLedger<>();
    final Set<OdeBody> awake = new LinkedHashSet<>();

    /** Static and kinematic bodies whose contacts the next step must find again. */
    final Set<OdeBody> changed = new LinkedHashSet<>();

    final Vector3d gravity = new Vector3d();

    private long pairsAdded;

    void addPair(ContactPair pair) {
        pair.serial = pairsAdded++;
        touches.put(pair.first, pair.second, pair);
    }

    void wake(OdeBody body) {
        if (body.isDynamic()) {
            awake.add(body);
            body.sleepTimer.restart(body);
        }
    }

    /** Call it when a body is new, or has a new pose or shape. It wakes the body and its neighbours. */
    void bodyChanged(OdeBody body) {
        broadPhase.update(body);
        wake(body);
        forEachNeighbour(body, this::wake);
        if (!body.isDynamic()) {
            changed.add(body);
        }
    }

    void remove(OdeBody body) {
        forEachNeighbour(body, this::wake);
        broadPhase.tree.remove(body);
        touches.removeBody(body);
        awake.remove(body);
        changed.remove(body);
    }

    /** Each joint of the bodies that are awake, once. */
    List<OdeJoint> awakeJoints() {
        List<OdeJoint> joints = new ArrayList<>();
        for (OdeBody body : awake) {
            for (OdeJoint joint : body.joints) {
                if (joint.firstDynamicBody() == body) {
                    joints.add(joint);
                }
            }
        }
        return joints;
    }

    /** Puts to sleep each island of connected bodies in which all have been still for long enough. */
    void updateSleep(double seconds, Consumer<OdeBody> onSleep) {
        Set<OdeBody> stayAwake = new HashSet<>();
        Deque<OdeBody> queue = new ArrayDeque<>();
        Consumer<OdeBody> keepAwake = body -> {
            if (stayAwake.add(body)) {
                queue.add(body);
            }
        };
        for (OdeBody body : awake) {
            body.sleepTimer.update(body, seconds);
            if (!body.spec.maySleep() || !body.sleepTimer.hasExpired() || hasRunningMotor(body)) {
                keepAwake.accept(body);
            }
        }
        while (!queue.isEmpty() && stayAwake.size() < awake.size()) {
            forEachNeighbour(queue.remove(), keepAwake);
        }
        for (Iterator<OdeBody> bodies = awake.iterator(); bodies.hasNext(); ) {
            OdeBody body = bodies.next();
            if (!stayAwake.contains(body)) {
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
