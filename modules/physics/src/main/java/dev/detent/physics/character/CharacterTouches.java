package dev.detent.physics.character;

import dev.detent.physics.BodyId;
import dev.detent.physics.Motion;
import dev.detent.physics.QueryReport;
import dev.detent.physics.Shape;
import dev.detent.physics.step.SimulatedBody;
import dev.detent.physics.step.StepState;
import dev.detent.physics.step.TouchTracker.TouchSource;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Finds the dynamic bodies that a character touches, and reports when each touch begins and ends. */
final class CharacterTouches implements QueryReport {
    /** Wider than the character's skin, so that a body which it pushes along stays in touch. */
    private static final float REACH = 4 * CapsuleMover.SKIN;

    private final StepState state;
    private final SimulatedBody character;
    private final transient CharacterSweep sweep;
    private final transient Vector3f velocity = new Vector3f();
    private Shape.Capsule capsule;
    private Shape.Capsule padded;
    private List<SimulatedBody> before = new ArrayList<>();
    private List<SimulatedBody> now = new ArrayList<>();

    CharacterTouches(StepState state, SimulatedBody character, CharacterSweep sweep, Shape.Capsule capsule) {
        this.state = state;
        this.character = character;
        this.sweep = sweep;
        this.capsule = capsule;
        padded = CapsuleMover.pad(capsule, REACH);
    }

    /** Looks around the character's new position. The velocity gives the approach speed of a new touch. */
    void update(Shape.Capsule shape, Vector3fc position, Vector3fc attemptedVelocity) {
        if (!capsule.equals(shape)) {
            capsule = shape;
            padded = CapsuleMover.pad(shape, REACH);
        }
        List<SimulatedBody> spare = before;
        before = now;
        now = spare;
        now.clear();
        velocity.set(attemptedVelocity);
        sweep.reportOverlaps(padded, position, this);
        for (SimulatedBody other : before) {
            if (!now.contains(other)) {
                state.touches.end(character, other, TouchSource.CHARACTER);
            }
        }
    }

    /** The bodies that the last update found. */
    List<SimulatedBody> touching() {
        return now;
    }

    @Override
    public void hit(BodyId body, float distance, Vector3fc point, Vector3fc normal) {
        SimulatedBody other = state.bodies.get(body);
        if (other.spec().motion() == Motion.DYNAMIC && sweep.isSolid(other) && !now.contains(other)) {
            now.add(other);
            if (!before.contains(other)) {
                state.recorder.beginTouch(character, other, point, normal, velocity, TouchSource.CHARACTER);
            }
        }
    }
}
