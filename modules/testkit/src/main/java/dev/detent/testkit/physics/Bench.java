package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.IGNORED_PAIRS;
import static dev.detent.testkit.physics.Props.GRAVITY;
import static dev.detent.testkit.physics.Props.UPRIGHT;
import static dev.detent.testkit.physics.Props.X_AXIS;
import static dev.detent.testkit.physics.Props.vector;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.Simulation;
import dev.detent.physics.SimulationSettings;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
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
 * Drives one simulation as the SDK would. It refuses to use a capability that its case did not name, so that no case
 * asks a backend for more than it declared.
 */
final class Bench implements AutoCloseable {
    static final float STEP = 1f / 60;

    final Simulation simulation;
    final Recorder recorder = new Recorder();
    final Queries queries = new Queries(this);

    private final Set<PhysicsCapability> allowed;
    private final Deque<BodyId> freed = new ArrayDeque<>();
    private int bodies;
    private int joints;

    Bench(PhysicsBackend backend, Set<PhysicsCapability> allowed, int threads) {
        this.allowed = allowed;
        simulation = backend.open(SimulationSettings.defaults().withThreads(threads));
    }

    boolean allows(Collection<PhysicsCapability> capabilities) {
        return allowed.containsAll(capabilities);
    }

    void use(Collection<PhysicsCapability> capabilities) {
        if (!allows(capabilities)) {
            throw new AssertionError("The kit is at fault: this case uses " + capabilities + " without saying so.");
        }
    }

    /** Hands a backend a vector that is spoilt afterwards, so that one which keeps its arguments is found out. */
    static void lend(Vector3fc value, Consumer<Vector3fc> call) {
        Vector3f loan = new Vector3f(value);
        call.accept(loan);
        loan.set(777);
    }

    static void lend(Vector3fc position, Quaternionfc rotation, BiConsumer<Vector3fc, Quaternionfc> call) {
        Quaternionf loan = new Quaternionf(rotation);
        lend(position, place -> call.accept(place, loan));
        loan.rotateXYZ(1, 1, 1);
    }

    void setGravity(Vector3fc gravity) {
        lend(gravity, simulation::setGravity);
    }

    void earthGravity() {
        setGravity(vector(0, -GRAVITY, 0));
    }

    /** Turns on the Earth's gravity, and adds a floor 2 m thick whose top is at height 0. */
    Probe ground(BodySpec floor) {
        earthGravity();
        return add(floor, 0, -1, 0);
    }

    Probe add(BodySpec spec, double x, double y, double z) {
        return add(spec, vector(x, y, z), UPRIGHT);
    }

    Probe add(BodySpec spec, Vector3fc position, Quaternionfc rotation) {
        use(spec.needs());
        BodyId old = freed.poll();
        BodyId id = old == null ? new BodyId(bodies++, 0) : new BodyId(old.index(), old.generation() + 1);
        lend(position, rotation, (place, turn) -> simulation.addBody(id, spec, place, turn));
        Probe probe = new Probe(this, id, spec, position, rotation);
        recorder.track(probe);
        return probe;
    }

    void remove(Probe body) {
        simulation.removeBody(body.id);
        recorder.forget(body);
        freed.add(body.id);
    }

    void setIgnored(Probe first, Probe second, boolean ignored) {
        use(Set.of(IGNORED_PAIRS));
        simulation.setIgnored(first.id, second.id, ignored);
    }

    /** Joins two bodies, or the first to the world, where they stand. The anchor and axis are in world space. */
    JointId join(JointSpec spec, Probe first, @Nullable Probe second, Vector3fc anchor, Vector3fc axis) {
        Quaternionf frame = new Quaternionf().rotationTo(X_AXIS, axis).normalize();
        JointEnd other = second == null ? new JointEnd(null, anchor, frame) : second.end(anchor, frame);
        return join(spec, first.end(anchor, frame), other);
    }

    JointId join(JointSpec spec, JointEnd first, JointEnd second) {
        use(spec.needs());
        JointId id = new JointId(joints++, 0);
        simulation.addJoint(id, spec, first, second);
        return id;
    }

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
        recorder.beginStep();
        simulation.step(seconds, recorder);
        recorder.endStep();
    }

    /** Steps until no body is reported. */
    void fallAsleep() {
        for (int i = 0; i < 300; i++) {
            step(1);
            if (recorder.bodies().stream().noneMatch(body -> body.awake)) {
                return;
            }
        }
        throw new AssertionError("Expected bodies at rest to fall asleep within 5 s, but some are still reported.");
    }

    /** Checks all that has been reported of a pair so far. */
    void expectTouches(Probe first, Probe second, Touch.Kind... expected) {
        List<Touch.Kind> kinds =
                recorder.between(first, second).stream().map(Touch::kind).toList();
        Expect.equal("the reports on " + first + " and " + second, kinds, List.of(expected));
    }

    @Override
    public void close() {
        simulation.close();
    }
}
