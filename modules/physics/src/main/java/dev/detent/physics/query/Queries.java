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
import dev.detent.plugin.Data;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Asks a simulation whose step is not running. Filters run only after the backend has returned. */
public final class Queries {
    private static final Comparator<Found> NEAREST_FIRST = Comparator.comparingDouble(Found::reported)
            .thenComparing(found -> found.body().actor().name());

    private final Function<PhysicsCapability, @Nullable Stepper> stepperFor;

    /** The function makes the simulation ready for a kind of query, or returns null if there is none. */
    public Queries(Function<PhysicsCapability, @Nullable Stepper> stepperFor) {
        this.stepperFor = stepperFor;
    }

    /** The bodies along a ray, nearest first. The filter runs only as far as the stream is read. */
    public Stream<Hit> raycast(Vector3fc origin, Vector3fc direction, float distance, QueryFilter filter) {
        Vector3fc from = Range.COORDINATE.require("the origin of a ray", new Vector3f(origin));
        Vector3fc way = Unit.direction("the direction of a ray", direction, new Vector3f());
        float reach = reach("the length of a ray", distance);
        return hits(
                PhysicsCapability.RAY_CASTS,
                reach,
                filter,
                (simulation, report) -> simulation.raycast(from, way, reach, filter.mask(), report));
    }

    /** The bodies in the way of a shape, as {@link #raycast} gives them. */
    public Stream<Hit> sweep(
            Shape shape,
            Vector3fc position,
            Quaternionfc rotation,
            Vector3fc direction,
            float distance,
            QueryFilter filter) {
        Pose from = place(shape, position, rotation);
        Vector3fc way = Unit.direction("the direction of a sweep", direction, new Vector3f());
        float reach = reach("the length of a sweep", distance);
        return hits(
                PhysicsCapability.SWEEPS,
                reach,
                filter,
                (simulation, report) ->
                        simulation.sweep(shape, from.position, from.rotation, way, reach, filter.mask(), report));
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

    private Stream<Hit> hits(
            PhysicsCapability kind, float reach, QueryFilter filter, BiConsumer<Simulation, QueryReport> query) {
        Stepper stepper = stepperFor.apply(kind);
        List<Found> all = new ArrayList<>();
        if (stepper != null && filter.mask() != 0 && reach > 0) {
            query.accept(
                    stepper.simulation(),
                    (id, distance, point, normal) -> all.add(
                            new Found(stepper.track(id).body, distance, new Vector3f(point), new Vector3f(normal))));
        }
        all.sort(NEAREST_FIRST);
        Set<Body> met = new HashSet<>();
        return all.stream()
                .filter(found -> met.add(found.body()) && sees(filter, found.body()))
                .map(Hit.class::cast);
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

    private record Found(Body body, float reported, Vector3fc at, Vector3fc outwards) implements Hit {
        @Override
        public float distance() {
            return Math.max(0, reported);
        }

        @Override
        public Vector3f point(Vector3f dest) {
            return dest.set(at);
        }

        @Override
        public Vector3f normal(Vector3f dest) {
            return dest.set(outwards);
        }

        @Override
        public String toString() {
            return "hit on " + Data.of(body.actor().name()) + " after " + distance() + " m";
        }
    }
}
