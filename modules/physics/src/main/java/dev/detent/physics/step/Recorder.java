package dev.detent.physics.step;

import dev.detent.physics.BodyId;
import dev.detent.physics.HandleTable;
import dev.detent.physics.StepReport;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Checks what a backend reports of a step, and enters it in the states and the touches. */
final class Recorder implements StepReport {
    private final HandleTable<Track> tracks;
    private final States states;
    private final Movers movers;
    private final Touches touches;
    private final Consumer<String> warnings;
    private final Set<String> overflows = new HashSet<>();
    private final Vector3f firstVelocity = new Vector3f();
    private final Vector3f secondVelocity = new Vector3f();

    Recorder(HandleTable<Track> tracks, States states, Movers movers, Touches touches, Consumer<String> warnings) {
        this.tracks = tracks;
        this.states = states;
        this.movers = movers;
        this.touches = touches;
        this.warnings = warnings;
    }

    @Override
    public void moved(BodyId id, Vector3fc position, Quaternionfc rotation, Vector3fc velocity, Vector3fc spin) {
        // This checks the id. Using the track would fetch it from memory.
        tracks.get(id);
        if (!(position.isFinite() && rotation.isFinite() && velocity.isFinite() && spin.isFinite())) {
            throw new IllegalStateException(
                    "The physics backend gave " + Track.describe(tracks.get(id).name) + " a state that is not finite.");
        }
        states.move(id.index(), position, rotation, velocity, spin);
        movers.moved(id.index());
    }

    @Override
    public void contactBegan(BodyId first, BodyId second, Vector3fc point, Vector3fc normal) {
        begin(tracks.get(first), tracks.get(second), point, normal);
    }

    @Override
    public void triggerEntered(BodyId trigger, BodyId visitor) {
        Track zone = tracks.get(trigger);
        Track guest = tracks.get(visitor);
        Vector3fc place = states.pose(guest, new Pose()).position;
        begin(guest, zone, place, Touch.outOfTrigger(states.pose(zone, new Pose()).position, place));
    }

    @Override
    public void separated(BodyId first, BodyId second) {
        touches.end(tracks.get(first), tracks.get(second), Touches.Witness.BACKEND);
    }

    @Override
    public void overflowed(String message) {
        if (overflows.add(message)) {
            warnings.accept(message);
        }
    }

    /** Enters a touch whose first body arrives with a velocity. */
    void begin(
            Track first,
            Track second,
            Vector3fc point,
            Vector3fc towardsFirst,
            Vector3fc arrival,
            Touches.Witness witness) {
        float closing =
                states.velocityAt(second, point, secondVelocity).sub(arrival).dot(towardsFirst);
        touches.begin(new Touch(first, second, point, towardsFirst, Math.max(0, closing)), witness);
    }

    /** Touches come before moves, so the states still have the velocities from before the impact. */
    private void begin(Track first, Track second, Vector3fc point, Vector3fc towardsFirst) {
        Vector3fc arrival = states.velocityAt(first, point, firstVelocity);
        begin(first, second, point, towardsFirst, arrival, Touches.Witness.BACKEND);
    }
}
