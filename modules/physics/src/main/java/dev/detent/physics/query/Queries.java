package dev.detent.physics.query;

import dev.detent.physics.Body;
import dev.detent.physics.Hit;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.QueryFilter;
import dev.detent.physics.QueryReport;
import dev.detent.physics.Shape;
import dev.detent.physics.Simulation;
import dev.detent.physics.limits.Range;
import dev.detent.physics.limits.Unit;
import dev.detent.physics.step.Pose;
import dev.detent.physics.step.Stepper;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Asks a simulation whose step is not running. Filters run only after the backend has returned. */
public final class Queries {
    /** How many times more bodies are asked for after a filter has refused all so far. The total stays linear. */
    private static final int GROWTH = 8;

    private final Function<PhysicsCapability, @Nullable Stepper> stepperFor;

    /** The function makes the simulation ready for a kind of query, or returns null if there is none. */
    public Queries(Function<PhysicsCapability, @Nullable Stepper> stepperFor) {
        this.stepperFor = stepperFor;
    }

    /** The nearest body along a ray. */
    public Optional<Hit> raycast(Vector3fc origin, Vector3fc direction, float distance, QueryFilter filter) {
        return nearest(PhysicsCapability.RAY_CASTS, 1, filter, ray(origin, direction, distance, filter));
    }

    /** The bodies along a ray, nearest first. */
    public List<Hit> raycastAll(Vector3fc origin, Vector3fc direction, float distance, QueryFilter filter) {
        Cast ray = ray(origin, direction, distance, filter);
        Stepper stepper = stepperFor.apply(PhysicsCapability.RAY_CASTS);
        if (stepper == null) {
            return List.of();
        }
        NearestHits hits = new NearestHits(stepper, Integer.MAX_VALUE, Set.of());
        ray.run(stepper.simulation(), hits);
        return hits.sorted().stream().filter(hit -> sees(filter, hit.body())).toList();
    }

    /** The first body in the way of a shape. */
    public Optional<Hit> sweep(
            Shape shape,
            Vector3fc position,
            Quaternionfc rotation,
            Vector3fc direction,
            float distance,
            QueryFilter filter) {
        Pose from = place(shape, position, rotation);
        Vector3fc way = Unit.direction("the direction of a sweep", direction, new Vector3f());
        float reach = reach("the length of a sweep", distance);
        // A sweep often starts in the asker's own body, so it asks for two.
        return nearest(PhysicsCapability.SWEEPS, 2, filter, (simulation, report) -> {
            if (filter.mask() != 0 && reach > 0) {
                simulation.sweep(shape, from.position, from.rotation, way, reach, filter.mask(), report);
            }
        });
    }

    /** The bodies that a shape overlaps, by actor name. */
    public List<Body> overlap(Shape shape, Vector3fc position, Quaternionfc rotation, QueryFilter filter) {
        Pose at = place(shape, position, rotation);
        Stepper stepper = stepperFor.apply(PhysicsCapability.OVERLAPS);
        List<Body> bodies = new ArrayList<>();
        if (stepper != null && filter.mask() != 0) {
            stepper.simulation()
                    .overlap(shape, at.position, at.rotation, filter.mask(), id -> bodies.add(stepper.track(id).body));
        }
        bodies.sort(Comparator.comparing(body -> body.actor().name()));
        return bodies.stream().distinct().filter(body -> sees(filter, body)).toList();
    }

    private static Cast ray(Vector3fc origin, Vector3fc direction, float distance, QueryFilter filter) {
        Vector3fc from = Range.COORDINATE.require("the origin of a ray", new Vector3f(origin));
        Vector3fc way = Unit.direction("the direction of a ray", direction, new Vector3f());
        float reach = reach("the length of a ray", distance);
        return (simulation, report) -> {
            if (filter.mask() != 0 && reach > 0) {
                simulation.raycast(from, way, reach, filter.mask(), report);
            }
        };
    }

    /** Asks for the nearest few bodies, and for more only if the filter refuses them. It tests each body once. */
    private Optional<Hit> nearest(PhysicsCapability kind, int atFirst, QueryFilter filter, Cast cast) {
        Stepper stepper = stepperFor.apply(kind);
        Set<Body> refused = new HashSet<>();
        for (int wanted = atFirst; stepper != null; wanted *= GROWTH) {
            NearestHits hits = new NearestHits(stepper, wanted, refused);
            cast.run(stepper.simulation(), hits);
            for (Hit hit : hits.sorted()) {
                if (sees(filter, hit.body())) {
                    return Optional.of(hit);
                }
                refused.add(hit.body());
            }
            if (hits.isComplete()) {
                break;
            }
        }
        return Optional.empty();
    }

    /** Infinity is a natural way to ask for no limit. */
    private static float reach(String what, float distance) {
        return Range.REACH.require(what, Math.min(distance, (float) Range.REACH.max()));
    }

    private static Pose place(Shape shape, Vector3fc position, Quaternionfc rotation) {
        if (!shape.isConvex()) {
            throw new IllegalArgumentException("the shape of a query must be a box, sphere, capsule or hull");
        }
        Pose pose = new Pose();
        Range.COORDINATE.require("the position of a query", pose.position.set(position));
        Unit.rotation("the rotation of a query", rotation, pose.rotation);
        return pose;
    }

    private static boolean sees(QueryFilter filter, Body body) {
        return body.actor().isAlive() && filter.accepts(body);
    }

    /** A ray or a sweep whose arguments are checked. */
    private interface Cast {
        void run(Simulation simulation, QueryReport report);
    }
}
