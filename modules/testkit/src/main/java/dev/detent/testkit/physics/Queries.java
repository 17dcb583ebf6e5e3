package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.OVERLAPS;
import static dev.detent.physics.PhysicsCapability.RAY_CASTS;
import static dev.detent.physics.PhysicsCapability.SWEEPS;
import static dev.detent.testkit.physics.Props.UPRIGHT;
import static dev.detent.testkit.physics.Props.fixed;

import dev.detent.physics.Shape;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/** Asks a bench's simulation what lies where. */
final class Queries {
    static final int ALL_LAYERS = -1;

    private final Bench bench;

    Queries(Bench bench) {
        this.bench = bench;
    }

    Hits ray(Vector3fc origin, Vector3fc direction, double distance) {
        return ray(origin, direction, distance, ALL_LAYERS);
    }

    Hits ray(Vector3fc origin, Vector3fc direction, double distance, int mask) {
        bench.use(Set.of(RAY_CASTS));
        return collect(hits -> bench.simulation.raycast(origin, direction, (float) distance, mask, hits));
    }

    Hits sweep(Shape shape, Vector3fc from, Vector3fc direction, double distance) {
        return sweep(shape, from, UPRIGHT, direction, distance, ALL_LAYERS);
    }

    Hits sweep(Shape shape, Vector3fc from, Quaternionfc rotation, Vector3fc direction, double distance, int mask) {
        bench.use(Set.of(SWEEPS));
        bench.use(fixed(shape).needs());
        return collect(hits -> bench.simulation.sweep(shape, from, rotation, direction, (float) distance, mask, hits));
    }

    Set<Probe> overlap(Shape shape, Vector3fc position) {
        return overlap(shape, position, UPRIGHT, ALL_LAYERS);
    }

    Set<Probe> overlap(Shape shape, Vector3fc position, Quaternionfc rotation, int mask) {
        bench.use(Set.of(OVERLAPS));
        bench.use(fixed(shape).needs());
        Set<Probe> found = new LinkedHashSet<>();
        bench.simulation.overlap(shape, position, rotation, mask, id -> found.add(bench.recorder.find(id)));
        bench.recorder.throwAnyBreach();
        return found;
    }

    private Hits collect(Consumer<Hits> query) {
        Hits hits = new Hits(bench.recorder);
        query.accept(hits);
        bench.recorder.throwAnyBreach();
        return hits;
    }
}
