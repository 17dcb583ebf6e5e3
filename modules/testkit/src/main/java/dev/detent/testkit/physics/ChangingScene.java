package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.CONTACT_EVENTS;
import static dev.detent.physics.PhysicsCapability.IGNORED_PAIRS;
import static dev.detent.physics.PhysicsCapability.JOINTS;
import static dev.detent.physics.PhysicsCapability.RAY_CASTS;
import static dev.detent.physics.PhysicsCapability.SWEEPS;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.DOWN;
import static dev.detent.testkit.physics.PhysicsFixtures.FLOOR;
import static dev.detent.testkit.physics.PhysicsFixtures.GRAVITY;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.TRIGGER;
import static dev.detent.testkit.physics.PhysicsFixtures.UPRIGHT;
import static dev.detent.testkit.physics.PhysicsFixtures.gridMesh;
import static dev.detent.testkit.physics.PhysicsFixtures.kinematicBody;
import static dev.detent.testkit.physics.PhysicsFixtures.staticBody;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Handle;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Motion;
import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.Shape;
import dev.detent.physics.Simulation;
import dev.detent.physics.SimulationSettings;
import dev.detent.physics.StateBuffer;
import dev.detent.testkit.physics.TestStructure.BodyEntry;
import dev.detent.testkit.physics.TestStructure.IgnoredEntry;
import dev.detent.testkit.physics.TestStructure.JointEntry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A pile in which something changes after most steps, and which can be saved and restored as the SDK would do it. The
 * changes depend only on the seed, the step's number and the structure. Backends store its hashes, so it must make the
 * same calls on every machine, and in every version of the kit.
 */
final class ChangingScene implements AutoCloseable {
    /** What may change between two steps. */
    enum Change {
        BODIES("added and removed bodies"),
        SHAPES("changed shapes"),
        COMMANDS("teleports, impulses and kinematic moves"),
        GRAVITY("changes of gravity"),
        WATCHING("newly watched bodies", CONTACT_EVENTS),
        IGNORING("ignored pairs", IGNORED_PAIRS),
        JOINING("added and removed joints", JOINTS),
        MOTORS("changed motors", JOINTS);

        final String description;
        final Set<PhysicsCapability> needs;

        Change(String description, PhysicsCapability... needs) {
            this.description = description;
            this.needs = Set.of(needs);
        }
    }

    /** A scene between two steps. */
    record Saved(int step, TestStructure.Copy structure, Set<BodyId> watched, StateBuffer state) {}

    final Simulation simulation;
    final TestStructure structure;

    /** What the last step reported. */
    ReportHash last = new ReportHash();

    /** It may be changed, to go on differently. */
    long seed;

    private final Set<PhysicsCapability> declared;
    private final List<Change> changes;
    private final List<BodySpec> kinds;
    private final Set<BodyId> watched = new HashSet<>();
    private Random random = new Random(0);
    private int step;

    /** Opens an empty simulation. Changes that the backend cannot make are left out. */
    ChangingScene(PhysicsBackend backend, int threads, Collection<Change> wanted) {
        declared = PhysicsCapability.declaredBy(backend);
        simulation = backend.open(SimulationSettings.defaults().withThreads(threads));
        structure = new TestStructure(simulation);
        changes =
                wanted.stream().filter(each -> declared.containsAll(each.needs)).toList();
        kinds = SampleShape.solids().stream()
                .map(SampleShape::asDynamic)
                .filter(spec -> declared.containsAll(spec.needs()))
                .toList();
    }

    /** Adds a floor with scenery, and a pile of bodies that fall on to it, some of them joined. */
    ChangingScene withPile() {
        withFloor();
        add(kinematicBody(new Shape.Box(3, 1, 0.3f)), vector(0, 0.5, 2));
        for (BodySpec scenery : List.of(TRIGGER, staticBody(gridMesh(3, 2)))) {
            if (declared.containsAll(scenery.needs())) {
                add(scenery, vector(1.5, 0.2, 0));
            }
        }
        for (int i = 0; i < 12; i++) {
            int level = i / 6;
            BodyId body = drop(vector(i % 3 * 1.3 - 1.3, 0.9 + 1.2 * level, i % 2 * 1.3 - 0.6));
            if (i % 3 == 0) {
                watch(body);
            }
        }
        if (declared.contains(JOINTS)) {
            jointSpecs().forEach(this::addJoinedPair);
        }
        return this;
    }

    ChangingScene withFloor() {
        simulation.setGravity(vector(0, -GRAVITY, 0));
        add(FLOOR, vector(0, -1, 0));
        return this;
    }

    /** As in the SDK, an index is soon used again, and two futures give one id to different bodies. */
    BodyId add(BodySpec spec, Vector3fc position) {
        BodyId id = new BodyId(
                freeIndex(structure.bodies.stream().map(BodyEntry::id).toList()), step);
        structure.add(new BodyEntry(id, spec, spec.shape()), position);
        return id;
    }

    void watch(BodyId body) {
        if (declared.contains(CONTACT_EVENTS) && watched.add(body)) {
            simulation.watchContacts(body);
        }
    }

    /** Takes steps, each followed by queries and a change, and returns the hash of each. */
    List<Long> run(int steps) {
        List<Long> hashes = new ArrayList<>();
        for (int i = 0; i < steps; i++) {
            last = new ReportHash();
            query();
            simulation.step(PhysicsTestWorld.STEP, last);
            measureLoads();
            hashes.add(last.sum);
            step++;
            random = new Random(ReportHash.mix(seed, step));
            if (!changes.isEmpty() && random.nextInt(4) > 0) {
                change(pick(changes));
            }
        }
        return hashes;
    }

    Saved save() {
        StateBuffer state = new StateBuffer();
        simulation.saveState(state);
        return new Saved(step, structure.copy(), Set.copyOf(watched), state);
    }

    void restore(Saved saved) {
        restoreStructure(saved);
        StateBuffer state = new StateBuffer(saved.state.toByteArray());
        Expect.that(simulation.restoreState(state), "Expected the backend to accept its own version of the state.");
        Expect.equal("the number of unread bytes", state.remaining(), 0);
    }

    void restoreStructure(Saved saved) {
        structure.changeTo(saved.structure, random);
        step = saved.step;
        watched.clear();
        watched.addAll(saved.watched);
    }

    @Override
    public void close() {
        simulation.close();
    }

    private void query() {
        if (declared.contains(RAY_CASTS)) {
            simulation.raycast(vector(0.3, 9, 0.2), DOWN, 20, PhysicsTestWorld.ALL_LAYERS, last);
        }
        if (declared.contains(SWEEPS)) {
            simulation.sweep(BALL.shape(), vector(-1, 9, 0), UPRIGHT, DOWN, 20, PhysicsTestWorld.ALL_LAYERS, last);
        }
    }

    /** The breakable joints hold bodies that never sleep, so they may be measured after every step. */
    private void measureLoads() {
        for (JointEntry joint : structure.joints) {
            if (joint.spec().isBreakable()) {
                Vector3f force = new Vector3f();
                simulation.jointLoad(joint.id(), force, new Vector3f());
                last.add(force);
            }
        }
    }

    private void change(Change change) {
        List<BodyEntry> dynamic = bodiesThatAre(Motion.DYNAMIC);
        BodyEntry body = pick(dynamic);
        BodyEntry other = pick(dynamic);
        switch (change) {
            case BODIES -> {
                if (dynamic.size() > 10 && random.nextBoolean()) {
                    structure.remove(body);
                    watched.remove(body.id());
                } else {
                    watch(drop(vector(spread(1.5f), 3.5, spread(1))));
                }
            }
            case SHAPES -> structure.reshape(body, pick(kinds).shape());
            case COMMANDS -> command(body.id());
            case GRAVITY -> simulation.setGravity(vector(spread(2), spread(3) - GRAVITY, spread(2)));
            case WATCHING -> watch(body.id());
            case IGNORING -> {
                if (!structure.ignored.isEmpty() && random.nextInt(3) == 0) {
                    structure.toggle(pick(structure.ignored));
                } else if (body.id().index() < other.id().index()) {
                    structure.toggle(new IgnoredEntry(body.id(), other.id()));
                }
            }
            case JOINING -> changeJoints(body, other);
            case MOTORS ->
                structure.joints.stream()
                        .filter(joint -> joint.spec().kind() == JointSpec.Kind.HINGE)
                        .forEach(joint -> simulation.setMotor(joint.id(), spread(4), random.nextInt(3) * 10));
        }
    }

    private void command(BodyId body) {
        switch (random.nextInt(4)) {
            case 0 -> simulation.teleport(body, vector(spread(2), 3, spread(2)), UPRIGHT);
            case 1 -> simulation.applyImpulse(body, vector(spread(2), 2, spread(2)), vector(spread(0.3f), 0, 0));
            default ->
                simulation.moveKinematic(
                        pick(bodiesThatAre(Motion.KINEMATIC)).id(),
                        vector(0, 0.5, 1.5 + spread(0.1f)),
                        new Quaternionf(0, spread(0.03f), 0, 1).normalize());
        }
    }

    private void changeJoints(BodyEntry body, BodyEntry other) {
        int choice = random.nextInt(4);
        if (choice < 2 && !structure.joints.isEmpty()) {
            structure.remove(pick(structure.joints));
        } else if (choice == 2 && !body.equals(other)) {
            JointSpec rope = JointSpec.of(JointSpec.Kind.DISTANCE).withLimits(0, 6);
            join(rope, new JointEnd(body.id(), ORIGIN, UPRIGHT), new JointEnd(other.id(), ORIGIN, UPRIGHT));
        } else {
            addJoinedPair(pick(jointSpecs()));
        }
    }

    private List<JointSpec> jointSpecs() {
        return Stream.of(
                        JointSpec.of(JointSpec.Kind.HINGE).withLimits(-1, 1).withMotor(2, 5),
                        JointSpec.of(JointSpec.Kind.BALL).withSwingLimit(0.5f),
                        JointSpec.of(JointSpec.Kind.SLIDER).withSpring(50, 1),
                        JointSpec.of(JointSpec.Kind.FIXED).withBreakForce(1e6f))
                .filter(spec -> declared.containsAll(spec.needs()))
                .toList();
    }

    private void addJoinedPair(JointSpec spec) {
        Vector3f at = vector(spread(3), 3.5 + spread(0.5f), spread(3));
        BodyId first = add(BALL.withSleep(!spec.isBreakable()).withAngularVelocity(vector(3, 1, 0)), at);
        BodyId second = drop(at.add(1.4f, 0, 0));
        join(spec, new JointEnd(first, vector(0.7, 0, 0), UPRIGHT), new JointEnd(second, vector(-0.7, 0, 0), UPRIGHT));
    }

    private void join(JointSpec spec, JointEnd first, JointEnd second) {
        JointId id = new JointId(
                freeIndex(structure.joints.stream().map(JointEntry::id).toList()), step);
        structure.add(new JointEntry(id, spec, first, second));
    }

    private BodyId drop(Vector3fc position) {
        Vector3f spin = vector(spread(3), spread(3), spread(3));
        return add(
                pick(kinds).withRestitution(0.3f).withAngularVelocity(spin).withVelocity(vector(0, -2, 0)), position);
    }

    private List<BodyEntry> bodiesThatAre(Motion motion) {
        return structure.bodies.stream()
                .filter(body -> body.spec().motion() == motion)
                .toList();
    }

    private <T> T pick(List<T> from) {
        return from.get(random.nextInt(from.size()));
    }

    private float spread(float limit) {
        return (2 * random.nextFloat() - 1) * limit;
    }

    private static int freeIndex(List<? extends Handle> taken) {
        BitSet indices = new BitSet();
        taken.forEach(handle -> indices.set(handle.index()));
        return indices.nextClearBit(0);
    }
}
