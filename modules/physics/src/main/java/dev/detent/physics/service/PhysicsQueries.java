package dev.detent.physics.service;

import dev.detent.physics.Body;
import dev.detent.physics.BodyId;
import dev.detent.physics.Hit;
import dev.detent.physics.HullShape;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.QueryFilter;
import dev.detent.physics.QueryReport;
import dev.detent.physics.Shape;
import dev.detent.physics.Simulation;
import dev.detent.physics.command.BodyComponent;
import dev.detent.physics.step.BodyPose;
import dev.detent.physics.step.StepState;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.physics.validation.UnitLength;
import dev.detent.plugin.Location;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Runs ray casts, sweeps and overlap tests. Many threads may be in here at once, so a query writes nothing that another
 * reads. A filter is user code, so it runs only after the backend has returned.
 */
final class PhysicsQueries {
    /** When the filter rejects every body so far, the next try asks for this many times as many. */
    private static final int GROWTH = 8;

    private final PhysicsWorld world;

    PhysicsQueries(PhysicsWorld world) {
        this.world = world;
    }

    Optional<Hit> raycast(Vector3fc origin, Vector3fc direction, float distance, QueryFilter filter) {
        BackendCast ray = ray(origin, direction, distance, filter);
        StepState state = world.prepareForQuery(PhysicsCapability.RAY_CASTS, "Physics.raycast");
        if (state == null) {
            return Optional.empty();
        }
        FirstHit first = new FirstHit(state);
        run(state, ray, first);
        Hit hit = first.nearest;
        if (hit == null || accepts(filter, hit.body())) {
            return Optional.ofNullable(hit);
        }
        return nearest(state, GROWTH, new HashSet<>(Set.of(hit.body())), filter, ray);
    }

    List<Hit> raycastAll(Vector3fc origin, Vector3fc direction, float distance, QueryFilter filter) {
        BackendCast ray = ray(origin, direction, distance, filter);
        StepState state = world.prepareForQuery(PhysicsCapability.RAY_CASTS, "Physics.raycastAll");
        if (state == null) {
            return List.of();
        }
        NearestHits hits = new NearestHits(state, Integer.MAX_VALUE, Set.of());
        run(state, ray, hits);
        return hits.sorted().stream().filter(hit -> accepts(filter, hit.body())).toList();
    }

    Optional<Hit> sweep(
            Shape shape,
            Vector3fc position,
            Quaternionfc rotation,
            Vector3fc direction,
            float distance,
            QueryFilter filter) {
        BodyPose from = checkedPose(shape, position, rotation);
        Vector3fc unitDirection = UnitLength.direction("the direction of a sweep", direction, new Vector3f());
        float reach = checkedDistance("the length of a sweep", distance);
        StepState state = prepareForShape(PhysicsCapability.SWEEPS, "Physics.sweep", shape);
        if (state == null) {
            return Optional.empty();
        }
        // A sweep often starts in the asker's own body, so it asks for two.
        return nearest(state, 2, new HashSet<>(), filter, (simulation, report) -> {
            if (filter.mask() != 0 && reach > 0) {
                simulation.sweep(shape, from.position, from.rotation, unitDirection, reach, filter.mask(), report);
            }
        });
    }

    List<Body> overlap(Shape shape, Vector3fc position, Quaternionfc rotation, QueryFilter filter) {
        BodyPose at = checkedPose(shape, position, rotation);
        StepState state = prepareForShape(PhysicsCapability.OVERLAPS, "Physics.overlap", shape);
        List<Body> bodies = new ArrayList<>();
        if (state != null && filter.mask() != 0) {
            Consumer<BodyId> report = id -> bodies.add(state.bodies.get(id).component);
            run(
                    state,
                    (simulation, to) -> simulation.overlap(shape, at.position, at.rotation, filter.mask(), to),
                    report);
        }
        bodies.sort(Comparator.comparing(body -> body.actor().name()));
        return bodies.stream().distinct().filter(body -> accepts(filter, body)).toList();
    }

    private static BackendCast ray(Vector3fc origin, Vector3fc direction, float distance, QueryFilter filter) {
        Vector3fc from = PhysicsRange.COORDINATE.require("the origin of a ray", new Vector3f(origin));
        Vector3fc unitDirection = UnitLength.direction("the direction of a ray", direction, new Vector3f());
        float reach = checkedDistance("the length of a ray", distance);
        return (simulation, report) -> {
            if (filter.mask() != 0 && reach > 0) {
                simulation.raycast(from, unitDirection, reach, filter.mask(), report);
            }
        };
    }

    /** Asks for the nearest few bodies, and for more only if the filter rejects them all. It tests each body once. */
    private Optional<Hit> nearest(
            StepState state, int atFirst, Set<Body> rejected, QueryFilter filter, BackendCast cast) {
        for (int wanted = atFirst; ; wanted *= GROWTH) {
            NearestHits hits = new NearestHits(state, wanted, rejected);
            run(state, cast, hits);
            for (Hit hit : hits.sorted()) {
                if (accepts(filter, hit.body())) {
                    return Optional.of(hit);
                }
                rejected.add(hit.body());
            }
            if (hits.isComplete()) {
                return Optional.empty();
            }
        }
    }

    /** Threads take turns in a backend that cannot serve them at once. */
    private <R> void run(StepState state, BiConsumer<Simulation, R> query, R report) {
        if (world.hasConcurrentQueries()) {
            query.accept(state.simulation(), report);
        } else {
            synchronized (state) {
                query.accept(state.simulation(), report);
            }
        }
    }

    private @Nullable StepState prepareForShape(PhysicsCapability kind, String call, Shape shape) {
        StepState state = world.prepareForQuery(kind, call);
        if (state != null && !(shape instanceof Shape.Box || shape instanceof Shape.Sphere)) {
            PhysicsCapability need = shape instanceof HullShape
                    ? PhysicsCapability.HULLS
                    : shape instanceof Shape.Cylinder ? PhysicsCapability.CYLINDERS : PhysicsCapability.CAPSULES;
            world.commands.capabilities.require(need, Location.nowhere(), "a query");
        }
        return state;
    }

    /** Infinity is a natural way to ask for no limit. */
    private static float checkedDistance(String what, float distance) {
        return PhysicsRange.REACH.require(what, Math.min(distance, (float) PhysicsRange.REACH.max()));
    }

    private static BodyPose checkedPose(Shape shape, Vector3fc position, Quaternionfc rotation) {
        if (!shape.isConvex()) {
            throw new IllegalArgumentException("the shape of a query must be a box, sphere, capsule, cylinder or hull");
        }
        BodyPose pose = new BodyPose();
        PhysicsRange.COORDINATE.require("the position of a query", pose.position.set(position));
        UnitLength.rotation("the rotation of a query", rotation, pose.rotation);
        return pose;
    }

    private static boolean accepts(QueryFilter filter, Body body) {
        return BodyComponent.exists(body) && filter.accepts(body);
    }

    /** A ray cast or a sweep with checked arguments, which can be run on the backend more than once. */
    private interface BackendCast extends BiConsumer<Simulation, QueryReport> {}
}
