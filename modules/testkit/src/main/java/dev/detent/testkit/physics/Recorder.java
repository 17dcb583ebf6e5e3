package dev.detent.testkit.physics;

import static dev.detent.testkit.physics.Props.ORIGIN;

import dev.detent.physics.BodyId;
import dev.detent.physics.Motion;
import dev.detent.physics.StepReport;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Takes the reports of every step, and holds each to the rules of {@link StepReport}. A breach is thrown only after the
 * step, because an exception may not pass safely through a native caller.
 */
final class Recorder implements StepReport {
    private final Map<BodyId, Probe> bodies = new LinkedHashMap<>();
    private final Map<Long, Touch> open = new HashMap<>();
    private final List<Touch> touches = new ArrayList<>();
    private final Queue<String> breaches = new ConcurrentLinkedQueue<>();
    private @Nullable Thread stepping;
    private boolean movesBegun;
    private int step;

    void track(Probe body) {
        bodies.put(body.id, body);
    }

    void forget(Probe body) {
        bodies.remove(body.id);
        open.values().removeIf(touch -> touch.involves(body));
    }

    Collection<Probe> bodies() {
        return bodies.values();
    }

    /** The body with an id; null, and a breach, if there is none. */
    @Nullable
    Probe find(BodyId id) {
        Probe body = bodies.get(id);
        if (body == null) {
            breaches.add(id + " was reported, but is not in the simulation.");
        }
        return body;
    }

    List<Touch> between(Probe first, Probe second) {
        return touches.stream()
                .filter(touch -> touch.involves(first) && touch.involves(second))
                .toList();
    }

    /** Changes with any bit of any body's state, and with the step at which any touch began, but not with order. */
    long fingerprint() {
        long sum = 0;
        for (Probe body : bodies.values()) {
            sum = 31 * sum + Objects.hash(body.position, body.rotation, body.velocity, body.spin);
        }
        for (Touch touch : open.values()) {
            sum += Objects.hash(Touch.pair(touch.first(), touch.second()), touch.step(), touch.point());
        }
        return sum;
    }

    void beginStep() {
        step++;
        stepping = Thread.currentThread();
        movesBegun = false;
        for (Probe body : bodies.values()) {
            body.awake = false;
            body.velocity.zero();
            body.spin.zero();
        }
    }

    void endStep() {
        stepping = null;
        throwAnyBreach();
    }

    void throwAnyBreach() {
        if (!breaches.isEmpty()) {
            throw new AssertionError("In step " + step + ": " + breaches.peek());
        }
    }

    @Override
    public void moved(BodyId id, Vector3fc position, Quaternionfc rotation, Vector3fc velocity, Vector3fc spin) {
        requireStepping();
        movesBegun = true;
        Probe body = find(id);
        if (body == null) {
            return;
        }
        require(body.isDynamic(), "only dynamic bodies are reported as moved", body);
        require(!body.awake, "a body is reported as moved once in a step", body);
        require(position.isFinite() && velocity.isFinite() && spin.isFinite(), "a move is finite", body);
        require(Math.abs(rotation.lengthSquared() - 1) < 1e-3, "a rotation is of unit length", body);
        body.awake = true;
        body.position.set(position);
        body.rotation.set(rotation);
        body.velocity.set(velocity);
        body.spin.set(spin);
    }

    @Override
    public void contactBegan(BodyId first, BodyId second, Vector3fc point, Vector3fc normal) {
        take(Touch.Kind.BEGAN, first, second, point, normal).ifPresent(touch -> {
            Probe a = touch.first();
            Probe b = touch.second();
            require(!a.spec.isTrigger() && !b.spec.isTrigger(), "a trigger makes no contact", a, b);
            require(a.isDynamic() || b.isDynamic(), "a contact has a dynamic body", a, b);
            require(a.watched || b.watched, "a contact has a watched body", a, b);
            require(point.isFinite(), "a contact's point is finite", a, b);
            require(Math.abs(normal.length() - 1) < 1e-3, "a contact's normal is of unit length", a, b);
        });
    }

    @Override
    public void triggerEntered(BodyId trigger, BodyId visitor) {
        take(Touch.Kind.ENTERED, trigger, visitor, ORIGIN, ORIGIN).ifPresent(touch -> {
            Probe zone = touch.first();
            Probe guest = touch.second();
            require(zone.spec.isTrigger(), "the trigger is named first", zone, guest);
            require(!guest.spec.isTrigger(), "a trigger does not notice another", zone, guest);
            require(guest.spec.motion() != Motion.STATIC, "a trigger does not notice scenery", zone, guest);
        });
    }

    @Override
    public void separated(BodyId first, BodyId second) {
        take(Touch.Kind.ENDED, first, second, ORIGIN, ORIGIN);
    }

    @Override
    public void overflowed(String message) {
        breaches.add("a capacity was too small for a small scene: " + message);
    }

    private Optional<Touch> take(Touch.Kind kind, BodyId first, BodyId second, Vector3fc point, Vector3fc normal) {
        requireStepping();
        Probe a = find(first);
        Probe b = find(second);
        if (a == null || b == null) {
            return Optional.empty();
        }
        Touch touch = new Touch(kind, step, a, b, new Vector3f(point), new Vector3f(normal));
        touches.add(touch);
        require(!movesBegun, "touches come before the step's moves", a, b);
        require(a != b, "a body does not touch itself", a);
        long pair = Touch.pair(a, b);
        boolean inTurn = kind == Touch.Kind.ENDED ? open.remove(pair) != null : open.put(pair, touch) == null;
        require(inTurn, "each pair of whole bodies begins and ends in turn", a, b);
        return Optional.of(touch);
    }

    private void requireStepping() {
        if (Thread.currentThread() != stepping) {
            breaches.add("a report came outside the step, or from another thread than the one that called it.");
        }
    }

    private void require(boolean holds, String rule, Probe... concerned) {
        if (!holds) {
            breaches.add("the report on " + List.of(concerned) + " breaks the rule that " + rule + ".");
        }
    }
}
