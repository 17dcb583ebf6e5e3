package dev.detent.testkit.physics;

import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;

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
 * Records what the backend reports in every step, and checks it against the rules of {@link StepReport}. A violation is
 * thrown only after the step, because an exception may not pass safely through native code.
 */
final class StepReportChecker implements StepReport {
    private final Map<BodyId, TestBody> bodies = new LinkedHashMap<>();
    private final Map<Long, TouchReport> touching = new HashMap<>();
    private final List<TouchReport> touches = new ArrayList<>();
    private final Queue<String> violations = new ConcurrentLinkedQueue<>();
    private @Nullable Thread stepping;
    private boolean movesBegun;
    private int step;

    void track(TestBody body) {
        bodies.put(body.id, body);
    }

    void forget(TestBody body) {
        bodies.remove(body.id);
        touching.values().removeIf(touch -> touch.involves(body));
    }

    Collection<TestBody> bodies() {
        return bodies.values();
    }

    /** The body with an id. If there is none, it records a violation and returns null. */
    @Nullable
    TestBody find(BodyId id) {
        TestBody body = bodies.get(id);
        if (body == null) {
            violations.add(id + " was reported, but is not in the simulation.");
        }
        return body;
    }

    List<TouchReport> between(TestBody first, TestBody second) {
        return touches.stream()
                .filter(touch -> touch.involves(first) && touch.involves(second))
                .toList();
    }

    /**
     * A hash of every body's state, and of when and where each present touch began. The order of reports has no effect.
     */
    long fingerprint() {
        long sum = 0;
        for (TestBody body : bodies.values()) {
            sum = 31 * sum + body.stateHash();
        }
        for (TouchReport touch : touching.values()) {
            sum += Objects.hash(TouchReport.pairKey(touch.first(), touch.second()), touch.step(), touch.point());
        }
        return sum;
    }

    void beginStep() {
        step++;
        stepping = Thread.currentThread();
        movesBegun = false;
        for (TestBody body : bodies.values()) {
            body.awake = false;
            body.velocity.zero();
            body.spin.zero();
        }
    }

    void endStep() {
        stepping = null;
        throwAnyViolation();
    }

    void throwAnyViolation() {
        if (!violations.isEmpty()) {
            throw new AssertionError("In step " + step + ": " + violations.peek());
        }
    }

    @Override
    public void moved(BodyId id, Vector3fc position, Quaternionfc rotation, Vector3fc velocity, Vector3fc spin) {
        requireStepping();
        movesBegun = true;
        TestBody body = find(id);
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
        recordTouch(TouchReport.TouchKind.BEGAN, first, second, point, normal).ifPresent(touch -> {
            TestBody a = touch.first();
            TestBody b = touch.second();
            require(!a.spec.isTrigger() && !b.spec.isTrigger(), "a trigger makes no contact", a, b);
            require(a.isDynamic() || b.isDynamic(), "a contact has a dynamic body", a, b);
            require(a.watched || b.watched, "a contact has a watched body", a, b);
            require(point.isFinite(), "a contact's point is finite", a, b);
            require(Math.abs(normal.length() - 1) < 1e-3, "a contact's normal is of unit length", a, b);
        });
    }

    @Override
    public void triggerEntered(BodyId trigger, BodyId visitor) {
        recordTouch(TouchReport.TouchKind.ENTERED, trigger, visitor, ORIGIN, ORIGIN)
                .ifPresent(touch -> {
                    TestBody a = touch.first();
                    TestBody b = touch.second();
                    require(a.spec.isTrigger(), "the trigger is named first", a, b);
                    require(!b.spec.isTrigger(), "a trigger does not notice another", a, b);
                    require(b.spec.motion() != Motion.STATIC, "a trigger does not notice scenery", a, b);
                });
    }

    @Override
    public void separated(BodyId first, BodyId second) {
        recordTouch(TouchReport.TouchKind.ENDED, first, second, ORIGIN, ORIGIN);
    }

    @Override
    public void overflowed(String message) {
        violations.add("a capacity was too small for a small scene: " + message);
    }

    private Optional<TouchReport> recordTouch(
            TouchReport.TouchKind kind, BodyId first, BodyId second, Vector3fc point, Vector3fc normal) {
        requireStepping();
        TestBody a = find(first);
        TestBody b = find(second);
        if (a == null || b == null) {
            return Optional.empty();
        }
        TouchReport touch = new TouchReport(kind, step, a, b, new Vector3f(point), new Vector3f(normal));
        touches.add(touch);
        require(!movesBegun, "touches come before the step's moves", a, b);
        require(a != b, "a body does not touch itself", a);
        long pair = TouchReport.pairKey(a, b);
        boolean inTurn =
                kind == TouchReport.TouchKind.ENDED ? touching.remove(pair) != null : touching.put(pair, touch) == null;
        require(inTurn, "each pair of whole bodies begins and ends in turn", a, b);
        return Optional.of(touch);
    }

    private void requireStepping() {
        if (Thread.currentThread() != stepping) {
            violations.add("a report came outside the step, or from another thread than the one that called it.");
        }
    }

    private void require(boolean holds, String rule, TestBody... concerned) {
        if (!holds) {
            violations.add("the report on " + List.of(concerned) + " breaks the rule that " + rule + ".");
        }
    }
}
