package dev.detent.physics.step;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.HandleTable;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import dev.detent.physics.Simulation;
import dev.detent.physics.StepReport;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * Owns a simulation. The game thread gives it commands, one thread then calls {@link #run}, and the game thread
 * {@link #publish}es. The scheduler's edges keep the three apart, so nothing here is locked.
 */
public final class Stepper implements AutoCloseable {
    private final Simulation simulation;
    private final Consumer<String> warnings;
    private final HandleTable<Track> tracks = new HandleTable<>();
    private final Deque<BodyId> retiredIds = new ArrayDeque<>();
    private final Movers movers = new Movers();
    private final Map<Track, Journey> journeys = new LinkedHashMap<>();
    private final Set<String> overflows = new HashSet<>();
    private final StepReport report = new Report();
    private int nextIndex;

    /** Takes over a simulation, whose overflows become warnings. */
    public Stepper(Simulation simulation, Consumer<String> warnings) {
        this.simulation = simulation;
        this.warnings = warnings;
    }

    /** Sets the gravity. */
    public void setGravity(Vector3fc gravity) {
        simulation.setGravity(gravity);
    }

    /** Adds a body. */
    public Track add(BodySpec spec, Pose pose, Track.Follower follower) {
        BodyId retired = retiredIds.poll();
        BodyId id =
                retired == null ? new BodyId(nextIndex++, 0) : new BodyId(retired.index(), retired.generation() + 1);
        simulation.addBody(id, spec, pose.position, pose.rotation);
        Track track = new Track(id, follower, pose);
        tracks.put(id, track);
        if (spec.motion() != Motion.STATIC) {
            movers.add(track);
        }
        return track;
    }

    /** Removes a body. */
    public void remove(Track track) {
        tracks.remove(track.id);
        journeys.remove(track);
        track.removed = true;
        simulation.removeBody(track.id);
        retiredIds.push(track.id);
    }

    /** Replaces a body's shape. */
    public void setShape(Track track, Shape shape) {
        simulation.setShape(track.id, shape);
    }

    /** Puts a body somewhere at once. */
    public void teleport(Track track, Pose pose) {
        journeys.remove(track);
        track.jumpTo(pose);
        simulation.teleport(track.id, pose.position, pose.rotation);
    }

    /** Has a kinematic body reach a pose by the end of the next frame that has steps. */
    public void travel(Track track, Pose target) {
        journeys.computeIfAbsent(track, key -> new Journey()).target.set(target);
    }

    /** Sets a dynamic body's velocity. */
    public void setVelocity(Track track, Vector3fc velocity) {
        simulation.setVelocity(track.id, velocity);
        movers.add(track);
    }

    /** Sets a dynamic body's angular velocity. */
    public void setAngularVelocity(Track track, Vector3fc velocity) {
        simulation.setAngularVelocity(track.id, velocity);
        movers.add(track);
    }

    /** Pushes and twists a dynamic body. */
    public void applyImpulse(Track track, Vector3fc linear, Vector3fc angular) {
        simulation.applyImpulse(track.id, linear, angular);
    }

    /** Takes a frame's steps. */
    public void run(int steps, float seconds) {
        for (int left = steps; left > 0; left--) {
            movers.nextStep();
            if (!journeys.isEmpty()) {
                moveKinematicBodies(left, seconds);
            }
            simulation.step(seconds, report);
        }
    }

    /** Tells the followers of the bodies that moved. */
    public void publish(float blend) {
        movers.publish(blend);
    }

    @Override
    public void close() {
        simulation.close();
    }

    private void moveKinematicBodies(int stepsLeft, float seconds) {
        journeys.forEach((track, journey) -> {
            journey.advance(track.current, stepsLeft, seconds);
            Pose next = journey.waypoint;
            simulation.moveKinematic(track.id, next.position, next.rotation);
            report.moved(track.id, next.position, next.rotation, journey.velocity, journey.angularVelocity);
        });
        if (stepsLeft == 1) {
            journeys.clear();
        }
    }

    private final class Report implements StepReport {
        @Override
        public void moved(
                BodyId id, Vector3fc position, Quaternionfc rotation, Vector3fc velocity, Vector3fc angularVelocity) {
            Track track = tracks.get(id);
            if (!(position.isFinite() && rotation.isFinite() && velocity.isFinite() && angularVelocity.isFinite())) {
                throw new IllegalStateException(
                        "The physics backend gave " + track.follower.describe() + " a state that is not finite.");
            }
            track.previous.set(track.current);
            track.current.set(position, rotation);
            track.velocity.set(velocity);
            track.angularVelocity.set(angularVelocity);
            track.changed = true;
            movers.add(track);
        }

        @Override
        public void contactBegan(BodyId first, BodyId second, Vector3fc point, Vector3fc normal) {
            throw new IllegalStateException("No body is watched.");
        }

        @Override
        public void triggerEntered(BodyId trigger, BodyId visitor) {
            throw new IllegalStateException("No body is a trigger.");
        }

        @Override
        public void separated(BodyId first, BodyId second) {
            throw new IllegalStateException("No touch has begun.");
        }

        @Override
        public void overflowed(String message) {
            if (overflows.add(message)) {
                warnings.accept(message);
            }
        }
    }
}
