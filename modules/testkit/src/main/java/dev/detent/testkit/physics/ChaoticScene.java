package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.CONTACT_EVENTS;
import static dev.detent.physics.PhysicsCapability.JOINTS;
import static dev.detent.physics.PhysicsCapability.OVERLAPS;
import static dev.detent.physics.PhysicsCapability.RAY_CASTS;
import static dev.detent.physics.PhysicsCapability.SWEEPS;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.DOWN;
import static dev.detent.testkit.physics.PhysicsFixtures.FLOOR;
import static dev.detent.testkit.physics.PhysicsFixtures.TRIGGER;
import static dev.detent.testkit.physics.PhysicsFixtures.UP;
import static dev.detent.testkit.physics.PhysicsFixtures.X_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.gridMesh;
import static dev.detent.testkit.physics.PhysicsFixtures.kinematicBody;
import static dev.detent.testkit.physics.PhysicsFixtures.rotation;
import static dev.detent.testkit.physics.PhysicsFixtures.staticBody;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.JointSpec;
import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.Shape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.joml.Vector3f;

/**
 * A tumbling pile that uses every capability of a backend. The smallest difference between two runs soon shows in every
 * body.
 */
final class ChaoticScene implements AutoCloseable {
    static final int STEPS = 90;

    final PhysicsTestWorld world;

    /** A hash of the poses, velocities and touches after each step. */
    final List<Long> fingerprints = new ArrayList<>();

    /** The same without the touches, which depend on what is watched. */
    final List<Integer> motionHashes = new ArrayList<>();

    private final Deque<TestBody> bodies = new ArrayDeque<>();
    private final List<BodySpec> kinds;
    private final SplittableRandom random;
    private final TestBody paddle;
    private final boolean watching;

    ChaoticScene(PhysicsBackend backend, int threads, long seed) {
        this(backend, threads, seed, backend.capabilities().contains(CONTACT_EVENTS));
    }

    /** @param watching whether each dynamic body is watched from its start */
    ChaoticScene(PhysicsBackend backend, int threads, long seed, boolean watching) {
        this.watching = watching;
        world = new PhysicsTestWorld(backend, PhysicsCapability.declaredBy(backend), threads);
        random = new SplittableRandom(seed);
        kinds = SampleShape.solids().stream()
                .map(SampleShape::asDynamic)
                .filter(spec -> world.allows(spec.needs()))
                .toList();
        world.addFloor(FLOOR);
        paddle = world.add(kinematicBody(new Shape.Box(4, 1, 0.3f)), 0, 0.5, 0);
        for (BodySpec scenery : List.of(TRIGGER, staticBody(gridMesh(3, 2)))) {
            if (world.allows(scenery.needs())) {
                world.add(scenery, 1.5, 0.2, 0);
            }
        }
        for (int i = 0; i < 18; i++) {
            int level = i / 6;
            drop(i % 3 * 1.3 - 1.3, 1.7 + 1.2 * level, i % 2 * 1.3 - 0.6);
        }
        if (world.allows(Set.of(JOINTS))) {
            TestBody hung = bodies.getLast();
            world.join(JointSpec.of(JointSpec.Kind.BALL), hung, null, vector(0, 4, 0), X_AXIS);
        }
    }

    /** Has an action take each of its steps, and then closes. */
    ChaoticScene run(Consumer<ChaoticScene> takeStep) {
        try (this) {
            for (int i = 0; i < STEPS; i++) {
                takeStep.accept(this);
            }
        }
        return this;
    }

    void step() {
        int step = fingerprints.size();
        if (step % 20 == 19) {
            world.remove(bodies.removeFirst());
            drop(0, 6, 0);
        }
        paddle.moveKinematic(paddle.position, rotation(step * 0.03, UP));
        world.step(1);
        fingerprints.add(world.reports.fingerprint());
        motionHashes.add(world.reports.bodies().stream()
                .map(TestBody::stateHash)
                .toList()
                .hashCode());
    }

    /** Runs each kind of query that the backend has through the middle of the pile. */
    void query() {
        if (world.allows(Set.of(RAY_CASTS))) {
            world.raycast(vector(0.3, 9, 0.2), DOWN, 20);
        }
        if (world.allows(Set.of(SWEEPS))) {
            world.sweep(BALL.shape(), vector(1, 9, 0), DOWN, 20);
        }
        if (world.allows(Set.of(OVERLAPS))) {
            world.overlap(new Shape.Sphere(2), UP);
        }
    }

    private void drop(double x, double y, double z) {
        Vector3f spin = vector(random.nextDouble(-3, 3), random.nextDouble(-3, 3), random.nextDouble(-3, 3));
        BodySpec spec = kinds.get(random.nextInt(kinds.size())).withRestitution(0.3f);
        TestBody body = world.add(spec.withAngularVelocity(spin).withVelocity(vector(-x, -2, -z)), x, y, z);
        bodies.add(watching ? body.watch() : body);
    }

    @Override
    public void close() {
        world.close();
    }
}
