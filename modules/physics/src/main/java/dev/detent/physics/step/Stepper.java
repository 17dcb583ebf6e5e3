package dev.detent.physics.step;

import dev.detent.physics.Body;
import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.HandleTable;
import dev.detent.physics.Motion;
import dev.detent.physics.Simulation;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Owns a simulation. The game thread gives it commands and {@link #launch launches} it, one thread then does the steps
 * in {@link #finish}, and the game thread {@link #publish}es. The scheduler's edges keep the three apart.
 */
public final class Stepper implements AutoCloseable {
    private final Simulation simulation;
    private final HandleTable<Track> tracks = new HandleTable<>();
    private final Handles<BodyId> bodyIds = new Handles<>(BodyId::new);
    private final States states = new States();
    private final Readings readings = new Readings();
    private final Movers movers = new Movers(tracks, states, readings);
    private final Touches touches = new Touches();
    private final Ties ties;
    private final Recorder recorder;
    private final TriggerSweep triggerSweep;
    private final Drivers drivers = new Drivers();
    private final FastMovers fastMovers = new FastMovers(states, drivers.journeys.keySet());

    private final Vector3f gravity = new Vector3f();
    private final Pose from = new Pose();
    private final Vector3f velocity = new Vector3f();
    private final Vector3f spin = new Vector3f();
    private @Nullable StepClock launched;

    /** Takes over a simulation, whose overflows become warnings. */
    public Stepper(Simulation simulation, Consumer<String> warnings) {
        this.simulation = simulation;
        ties = new Ties(simulation);
        recorder = new Recorder(tracks, states, movers, touches, warnings);
        triggerSweep = new TriggerSweep(tracks, states, touches, ties);
    }

    /** The simulation, for queries. */
    public Simulation simulation() {
        return simulation;
    }

    /** The joints and the ignored pairs. */
    public Ties ties() {
        return ties;
    }

    /** The touches. */
    public Touches touches() {
        return touches;
    }

    /** The poses and velocities. */
    public States states() {
        return states;
    }

    /** The kinematic bodies that go far in the coming step. */
    public FastMovers fastMovers() {
        return fastMovers;
    }

    /** What gameplay may read of the bodies. */
    public Readings readings() {
        return readings;
    }

    /** The track of a body that a query has met. */
    public Track track(BodyId id) {
        return tracks.get(id);
    }

    /** The gravity. */
    public Vector3fc gravity() {
        return gravity;
    }

    /** Sets the gravity, if it is new. */
    public void setGravity(Vector3fc value) {
        if (!gravity.equals(value, 0)) {
            simulation.setGravity(gravity.set(value));
        }
    }

    /** Adds a body. One whose actor the simulation moves has a follower. */
    public Track add(Body body, BodySpec spec, Pose pose, Track.@Nullable Follower follower) {
        BodyId id = bodyIds.take(free -> simulation.addBody(free, spec, pose.position, pose.rotation));
        Track track = new Track(id, body, spec);
        states.add(id.index(), pose);
        movers.enrol(track, follower);
        tracks.put(id, track);
        triggerSweep.add(track);
        if (spec.motion() != Motion.STATIC) {
            movers.stir(track.id.index());
        }
        return track;
    }

    /** Removes a body that has no ties. */
    public void remove(Track track) {
        tracks.remove(track.id);
        drivers.remove(track);
        triggerSweep.remove(track);
        movers.forget(track.id.index());
        touches.endAll(track);
        simulation.removeBody(track.id);
        bodyIds.giveBack(track.id);
    }

    /** Gives a body the shape of a spec that is otherwise the same. */
    public void reshape(Track track, BodySpec spec) {
        simulation.setShape(track.id, spec.shape());
        track.spec = spec;
        triggerSweep.forgetShape(track);
    }

    /** Has a body's touches reported from now on. */
    public void watch(Track track) {
        if (!track.spec.isTrigger()) {
            simulation.watchContacts(track.id);
        }
        touches.repeat(track);
    }

    /** Puts a body somewhere at once. */
    public void teleport(Track track, Pose pose) {
        drivers.journeys.remove(track);
        states.jump(track.id.index(), pose);
        simulation.teleport(track.id, pose.position, pose.rotation);
    }

    /** Has a kinematic body move evenly to a pose over the coming frame. */
    public void travel(Track track, Pose target) {
        Journey journey = drivers.journeys.get(track);
        if (journey == null) {
            journey = new Journey(this, track);
            drivers.journeys.put(track, journey);
        }
        journey.aim(target);
    }

    /** Has a driver move a kinematic body in every step from now on. */
    public void walk(Track track, Driver walker) {
        drivers.walkers.put(track, walker);
        movers.keepListed(track.id.index());
    }

    /** Has a kinematic body go to a pose in the step that is about to be taken. For drivers. */
    public void moveKinematic(Track track, Pose to, float seconds) {
        states.pose(track, from).velocitiesTo(to, seconds, velocity, spin);
        simulation.moveKinematic(track.id, to.position, to.rotation);
        recorder.moved(track.id, to.position, to.rotation, velocity, spin);
    }

    /** Notes that a character has met a body while it tried for a velocity. The normal points to it. For drivers. */
    public void meet(Track character, Track other, Vector3fc point, Vector3fc normal, Vector3fc tried) {
        recorder.begin(character, other, point, normal, tried, Touches.Witness.WALKER);
    }

    /** Undoes {@link #meet}. */
    public void part(Track character, Track other) {
        touches.end(character, other, Touches.Witness.WALKER);
    }

    /** Sets a dynamic body's velocity. */
    public void setVelocity(Track track, Vector3fc value) {
        simulation.setVelocity(track.id, value);
        states.setVelocity(track.id.index(), value);
        movers.stir(track.id.index());
    }

    /** Sets a dynamic body's angular velocity. */
    public void setAngularVelocity(Track track, Vector3fc value) {
        simulation.setAngularVelocity(track.id, value);
        states.setSpin(track.id.index(), value);
        movers.stir(track.id.index());
    }

    /** Pushes and twists a dynamic body once. */
    public void applyImpulse(Track track, Vector3fc linear, Vector3fc angular) {
        simulation.applyImpulse(track.id, linear, angular);
        movers.stir(track.id.index());
        // Only now, so that gameplay does not see the impulse while the step runs.
        states.addVelocity(track.id.index(), 1 / track.spec.mass(), linear);
    }

    /** Pushes and twists a dynamic body through the coming frame. */
    public void applyForce(Track track, Vector3fc force, Vector3fc torque) {
        Thrust thrust = drivers.thrusts.get(track);
        if (thrust == null) {
            thrust = new Thrust(simulation, track.id);
            drivers.thrusts.put(track, thrust);
        }
        thrust.set(force, torque);
    }

    /** Makes a frame's steps due. The clock must stay as it is until they are done. */
    public synchronized void launch(StepClock clock) {
        launched = clock;
    }

    /** Returns when no step is due or running: whoever comes first takes the steps, and anyone else waits. */
    public synchronized void finish() {
        StepClock clock = launched;
        if (clock == null) {
            return;
        }
        launched = null;
        for (int step = 0; step < clock.steps(); step++) {
            states.nextStep();
            fastMovers.nextStep();
            drivers.beforeStep(clock, step);
            simulation.step((float) clock.stepSeconds(), recorder);
            triggerSweep.afterStep(movers.changed(), clock.stepSeconds());
            touches.seal();
        }
        drivers.endFrame(clock);
    }

    /** Tells the followers of the bodies that moved, also when some throw. */
    public void publish(float blend, BiConsumer<Body, Throwable> onFailure) {
        movers.publish(blend, onFailure);
    }

    @Override
    public synchronized void close() {
        launched = null;
        simulation.close();
    }
}
