package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.CONTACT_EVENTS;
import static dev.detent.physics.PhysicsCapability.JOINTS;
import static dev.detent.physics.PhysicsCapability.OVERLAPS;
import static dev.detent.physics.PhysicsCapability.RAY_CASTS;
import static dev.detent.physics.PhysicsCapability.SWEEPS;
import static dev.detent.testkit.physics.Props.BALL;
import static dev.detent.testkit.physics.Props.DOWN;
import static dev.detent.testkit.physics.Props.FLOOR;
import static dev.detent.testkit.physics.Props.UP;
import static dev.detent.testkit.physics.Props.X_AXIS;
import static dev.detent.testkit.physics.Props.ZONE;
import static dev.detent.testkit.physics.Props.fixed;
import static dev.detent.testkit.physics.Props.kinematic;
import static dev.detent.testkit.physics.Props.turned;
import static dev.detent.testkit.physics.Props.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.JointSpec;
import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.Shape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.joml.Vector3f;

/** A chaotic scene with all that a backend declares, in which the least difference soon shows in every body. */
final class Jumble implements AutoCloseable {
    static final int STEPS = 90;

    final Bench bench;
    final List<Long> fingerprints = new ArrayList<>();

    private final Deque<Probe> bodies = new ArrayDeque<>();
    private final List<BodySpec> kinds;
    private final SplittableRandom random;
    private final Probe paddle;
    private final boolean watching;

    Jumble(PhysicsBackend backend, int threads, long seed) {
        this(backend, threads, seed, backend.capabilities().contains(CONTACT_EVENTS));
    }

    /** @param watching whether each dynamic body is watched from its start */
    Jumble(PhysicsBackend backend, int threads, long seed, boolean watching) {
        this.watching = watching;
        bench = new Bench(backend, backend.capabilities(), threads);
        random = new SplittableRandom(seed);
        kinds = Specimen.solids().stream()
                .map(Specimen::dynamic)
                .filter(spec -> bench.allows(spec.needs()))
                .toList();
        bench.ground(FLOOR);
        paddle = bench.add(kinematic(new Shape.Box(4, 1, 0.3f)), 0, 0.5, 0);
        for (BodySpec scenery : List.of(ZONE, fixed(Props.grid(3, 2)))) {
            if (bench.allows(scenery.needs())) {
                bench.add(scenery, 1.5, 0.2, 0);
            }
        }
        for (int i = 0; i < 18; i++) {
            int level = i / 6;
            drop(i % 3 * 1.3 - 1.3, 1.7 + 1.2 * level, i % 2 * 1.3 - 0.6);
        }
        if (bench.allows(Set.of(JOINTS))) {
            Probe hung = bodies.getLast();
            bench.join(JointSpec.of(JointSpec.Kind.BALL), hung, null, vector(0, 4, 0), X_AXIS);
        }
    }

    void step() {
        int step = fingerprints.size();
        if (step % 20 == 19) {
            bench.remove(bodies.removeFirst());
            drop(0, 6, 0);
        }
        paddle.moveTo(paddle.position, turned(step * 0.03, UP));
        bench.step(1);
        fingerprints.add(bench.recorder.fingerprint());
    }

    /** Asks every kind of query that the backend has, through the thick of the scene. */
    void query() {

        if (bench.allows(Set.of(RAY_CASTS))) {
            bench.queries.ray(vector(0.3, 9, 0.2), DOWN, 20);
        }
        if (bench.allows(Set.of(SWEEPS))) {
            bench.queries.sweep(BALL.shape(), vector(1, 9, 0), DOWN, 20);
        }
        if (bench.allows(Set.of(OVERLAPS))) {
            bench.queries.overlap(new Shape.Sphere(2), UP);
        }
    }

    private void drop(double x, double y, double z) {
        Vector3f spin = vector(random.nextDouble(-3, 3), random.nextDouble(-3, 3), random.nextDouble(-3, 3));
        BodySpec spec = kinds.get(random.nextInt(kinds.size())).withRestitution(0.3f);
        Probe body = bench.add(spec.withAngularVelocity(spin).withVelocity(vector(-x, -2, -z)), x, y, z);
        bodies.add(watching ? body.watch() : body);
    }

    @Override
    public void close() {
        bench.close();
    }
}
