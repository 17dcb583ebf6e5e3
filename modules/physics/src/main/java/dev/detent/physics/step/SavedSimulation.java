package dev.detent.physics.step;

import dev.detent.physics.BodyId;
import dev.detent.physics.Motion;
import dev.detent.physics.Simulation;
import dev.detent.physics.StateBuffer;
import dev.detent.physics.step.TouchTracker.TrackedTouch;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.physics.validation.SavedValues;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import java.util.List;
import org.joml.Vector3f;

/**
 * Writes a {@link StepState} to a save, and fills a new one from that. The bodies go into the backend by the ordinary
 * calls, with their old handles. The backend then reads its own state, or else goes on from poses and velocities.
 * Joints and ignored pairs are added in between, by their owners.
 */
public final class SavedSimulation {
    private final SaveReader in;
    private final StepState state;
    private final List<SimulatedBody> bodies;
    private final List<TrackedTouch> touches;

    /** Reads the objects, so that the load has filled them by the time of {@link #addBodies}. */
    public SavedSimulation(SaveReader in, StepState state) {
        this.in = in;
        this.state = state;
        bodies = in.sections("bodies").stream()
                .map(body -> body.object("body", SimulatedBody.class))
                .toList();
        touches = state.touches.load(in);
    }

    public static void write(SaveWriter out, StepState state) {
        List<SimulatedBody> bodies = state.listBodies();
        SavedValues.write(out, "gravity", state.gravity);
        out.number("step", state.motion.step());
        out.ints("freeBodies", state.bodyIds.listFree());
        out.sections("bodies", bodies, (section, body) -> {
            section.object("body", body);
            section.ints("handle", body.id.index(), body.id.generation());
            state.motion.save(section, body.id.index());
        });
        out.sections("kinematicMoves", state.kinematicMoves.values(), (section, move) -> move.save(section));
        out.sections("forces", state.forces.values(), (section, force) -> force.save(section));
        out.objects("characters", state.characters.keySet());
        state.touches.save(out, bodies);
        if (state.backend.restoresExactly()) {
            StateBuffer buffer = new StateBuffer();
            state.simulation().saveState(buffer);
            out.number("specHash", specHash(bodies));
            out.bytes("backendState", buffer.toByteArray());
        }
    }

    /** The bodies that were in the simulation, by index. */
    public List<SimulatedBody> bodies() {
        return bodies;
    }

    /** The characters among them, in the order in which they move. */
    public List<SimulatedBody> characters() {
        return in.objects("characters", SimulatedBody.class);
    }

    /** Puts the bodies into the simulation. Each has its spec by now. */
    public void addBodies() {
        List<SaveReader> sections = in.sections("bodies");
        List<BodyId> ids = state.bodyIds.load(in, "freeBodies", sections);
        state.gravity.set(PhysicsRange.GRAVITY.require("the gravity", SavedValues.vector(in, "gravity")));
        state.motion.setStep(in.whole("step", 0, Long.MAX_VALUE / 2));
        for (int i = 0; i < bodies.size(); i++) {
            SimulatedBody body = bodies.get(i);
            SavedValues.require(in, !body.hasEntered(), "a body is in the simulation twice");
            state.motion.load(sections.get(i), ids.get(i).index());
            state.addLoaded(body, ids.get(i));
        }
        // A later build's scene may have given a body another motion.
        for (SaveReader move : in.sections("kinematicMoves")) {
            SimulatedBody body = enteredBody(move);
            if (body.spec.motion() == Motion.KINEMATIC) {
                state.kinematicMoves.put(body, new KinematicMove(state, body).load(move));
            }
        }
        for (SaveReader force : in.sections("forces")) {
            SimulatedBody body = enteredBody(force);
            if (body.spec.motion() == Motion.DYNAMIC) {
                state.forces.put(body, new AppliedForce(state, body).load(force));
            }
        }
        for (TrackedTouch touch : touches) {
            SavedValues.require(
                    in, touch.first.hasEntered() && touch.second.hasEntered(), "a body that is absent touches another");
            state.triggerSweep.noteLoaded(touch);
        }
    }

    /**
     * Has the backend read its own state, once it has all the joints and ignored pairs.
     *
     * @return false if the save has none that fits, so that {@link #resumeFromPoses} is needed
     */
    public boolean restoreExactly() {
        if (!state.backend.restoresExactly()
                || !in.has("backendState")
                || in.whole("specHash", Long.MIN_VALUE, Long.MAX_VALUE) != specHash(bodies)) {
            return false;
        }
        return state.simulation().restoreState(new StateBuffer(in.bytes("backendState")));
    }

    /** Gives the backend the gravity and the velocities. It has one step to find each touch again. */
    public void resumeFromPoses() {
        Simulation simulation = state.simulation();
        simulation.setGravity(state.gravity);
        float[] velocities = new float[BodyMotionTable.VELOCITY_FLOATS];
        for (SimulatedBody body : bodies) {
            state.touches.awaitConfirmation(body);
            if (body.spec.motion() == Motion.DYNAMIC) {
                state.motion.copyVelocities(body.id.index(), velocities, 0);
                simulation.setVelocity(body.id, clamped(velocities, 0, PhysicsRange.VELOCITY));
                simulation.setAngularVelocity(body.id, clamped(velocities, 3, PhysicsRange.ANGULAR_VELOCITY));
            }
        }
    }

    private static Vector3f clamped(float[] numbers, int at, PhysicsRange range) {
        return new Vector3f(numbers[at], numbers[at + 1], numbers[at + 2])
                .max(new Vector3f((float) range.min()))
                .min(new Vector3f((float) range.max()));
    }

    private static SimulatedBody enteredBody(SaveReader section) {
        SimulatedBody body = section.object("body", SimulatedBody.class);
        SavedValues.require(section, body.hasEntered(), "the body is not in the simulation");
        return body;
    }

    private static long specHash(List<SimulatedBody> bodies) {
        SpecHash hash = new SpecHash();
        bodies.forEach(body -> hash.add(body.spec));
        return hash.value();
    }
}
