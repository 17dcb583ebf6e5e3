package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.IGNORED_PAIRS;
import static dev.detent.physics.PhysicsCapability.OVERLAPS;
import static dev.detent.physics.PhysicsCapability.RAY_CASTS;
import static dev.detent.physics.PhysicsCapability.SWEEPS;
import static dev.detent.testkit.physics.PhysicsFixtures.GRAVITY;
import static dev.detent.testkit.physics.PhysicsFixtures.UPRIGHT;
import static dev.detent.testkit.physics.PhysicsFixtures.X_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.staticBody;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.Shape;
import dev.detent.physics.Simulation;
import dev.detent.physics.SimulationSettings;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * One simulation of the backend under test, driven as the SDK would drive it. It refuses to use a capability that its
 * case did not name, so that no case asks a backend for more than it declared.
 */
final class PhysicsTestWorld implements AutoCloseable {
    static final float STEP = 1f / 60;
    static final int ALL_LAYERS = -1;

    final Simulation simulation;
    final StepReportChecker reports = new StepReportChecker();

    private final Set<PhysicsCapability> allowed;
    private final Deque<BodyId> freedIds = new ArrayDeque<>();
    private int nextBodyIndex;
    private int nextJointIndex;

    PhysicsTestWorld(PhysicsBackend backend, Set<PhysicsCapability> allowed, int threads) {
        this.allowed = allowed;
        simulation = backend.open(SimulationSettings.defaults().withThreads(threads));
    }

    boolean allows(Collection<PhysicsCapability> capabilities) {
        return allowed.containsAll(capabilities);
    }

    void requireDeclared(Collection<PhysicsCapability> capabilities) {
        if (!allows(capabilities)) {
            throw new AssertionError("The kit is at fault: this case uses " + capabilities + " without saying so.");
        }
    }

    /** Passes a copy of a vector and then overwrites it, to catch a backend that keeps its arguments. */
    static void withTemporary(Vector3fc value, Consumer<Vector3fc> call) {
        Vector3f copy = new Vector3f(value);
        call.accept(copy);
        copy.set(777);
    }

    static void withTemporary(Vector3fc position, Quaternionfc rotation, BiConsumer<Vector3fc, Quaternionfc> call) {
        Quaternionf copy = new Quaternionf(rotation);
        withTemporary(position, at -> call.accept(at, copy));
        copy.rotateXYZ(1, 1, 1);
    }

    void setGravity(Vector3fc gravity) {
        withTemporary(gravity, simulation::setGravity);
    }

    void setEarthGravity() {
        setGravity(vector(0, -GRAVITY, 0));
    }

    /** Turns on the Earth's gravity, and adds a floor 2 m thick whose top is at height 0. */
    TestBody addFloor(BodySpec floor) {
        setEarthGravity();
        return add(floor, 0, -1, 0);
    }

    TestBody add(BodySpec spec, double x, double y, double z) {
        return add(spec, vector(x, y, z), UPRIGHT);
    }

    TestBody add(BodySpec spec, Vector3fc position, Quaternionfc rotation) {
        requireDeclared(spec.needs());
        BodyId old = freedIds.poll();
        BodyId id = old == null ? new BodyId(nextBodyIndex++, 0) : new BodyId(old.index(), old.generation() + 1);
        withTemporary(position, rotation, (at, turn) -> simulation.addBody(id, spec, at, turn));
        TestBody body = new TestBody(this, id, spec, position, rotation);
        reports.track(body);
        return body;
    }

    void remove(TestBody body) {
        simulation.removeBody(body.id);
        reports.forget(body);
        freedIds.add(body.id);
    }

    void setIgnored(TestBody first, TestBody second, boolean ignored) {
        requireDeclared(Set.of(IGNORED_PAIRS));
        simulation.setIgnored(first.id, second.id, ignored);
    }

    /** Joins two bodies at their present poses, or the first to the world. The anchor and axis are in world space. */
    JointId join(JointSpec spec, TestBody first, @Nullable TestBody second, Vector3fc anchor, Vector3fc axis) {
        Quaternionf frame = new Quaternionf().rotationTo(X_AXIS, axis).normalize();
        JointEnd other = second == null ? new JointEnd(null, anchor, frame) : second.jointEnd(anchor, frame);
        return join(spec, first.jointEnd(anchor, frame), other);
    }

    JointId join(JointSpec spec, JointEnd first, JointEnd second) {
        requireDeclared(spec.needs());
        JointId id = new JointId(nextJointIndex++, 0);
        simulation.addJoint(id, spec, first, second);
        return id;
    }

    /** Takes steps of 1/60 s. */
    void step(int count) {
        step(count, () -> {});
    }

    void step(int count, Runnable afterEach) {
        for (int i = 0; i < count; i++) {
            stepBy(STEP);
            afterEach.run();
        }
    }

    void stepBy(float seconds) {
        reports.beginStep();
        simulation.step(seconds, reports);
        reports.endStep();
    }

    /** Steps until the backend reports no body as moved. */
    void stepUntilAsleep() {
        for (int i = 0; i < 300; i++) {
            step(1);
            if (reports.bodies().stream().noneMatch(body -> body.awake)) {
                return;
            }
        }
        throw new AssertionError("Expected bodies at rest to fall asleep within 5 s, but some are still reported.");
    }

    QueryHits raycast(Vector3fc origin, Vector3fc direction, double distance) {
        return raycast(origin, direction, distance, ALL_LAYERS);
    }

    QueryHits raycast(Vector3fc origin, Vector3fc direction, double distance, int mask) {
        requireDeclared(Set.of(RAY_CASTS));
        return collect(hits -> simulation.raycast(origin, direction, (float) distance, mask, hits));
    }

    QueryHits sweep(Shape shape, Vector3fc from, Vector3fc direction, double distance) {
        return sweep(shape, from, UPRIGHT, direction, distance, ALL_LAYERS);
    }

    QueryHits sweep(
            Shape shape, Vector3fc from, Quaternionfc rotation, Vector3fc direction, double distance, int mask) {
        requireDeclared(Set.of(SWEEPS));
        requireDeclared(staticBody(shape).needs());
        return collect(hits -> simulation.sweep(shape, from, rotation, direction, (float) distance, mask, hits));
    }

    Set<TestBody> overlap(Shape shape, Vector3fc position) {
        return overlap(shape, position, UPRIGHT, ALL_LAYERS);
    }

    Set<TestBody> overlap(Shape shape, Vector3fc position, Quaternionfc rotation, int mask) {
        requireDeclared(Set.of(OVERLAPS));
        requireDeclared(staticBody(shape).needs());
        Set<TestBody> found = new LinkedHashSet<>();
        simulation.overlap(shape, position, rotation, mask, id -> found.add(reports.find(id)));
        reports.throwAnyViolation();
        return found;
    }

    /** Checks every begin and end that has been reported for a pair so far, in order. */
    void expectTouches(TestBody first, TestBody second, TouchReport.TouchKind... expected) {
        List<TouchReport.TouchKind> kinds =
                reports.between(first, second).stream().map(TouchReport::kind).toList();
        Expect.equal("the reports on " + first + " and " + second, kinds, List.of(expected));
    }

    @Override
    public void close() {
        simulation.close();
    }

    private QueryHits collect(Consumer<QueryHits> query) {
        QueryHits hits = new QueryHits(reports);
        query.accept(hits);
        reports.throwAnyViolation();
        return hits;
    }
}
