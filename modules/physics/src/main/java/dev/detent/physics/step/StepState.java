package dev.detent.physics.step;

import dev.detent.physics.Body;
import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.HandleTable;
import dev.detent.physics.Motion;
import dev.detent.physics.Simulation;
import dev.detent.physics.step.KinematicMove.FastMover;
import dev.detent.tick.api.state.StateVisitor;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A backend's simulation with all that the SDK keeps beside it, and the loop that steps it.
 *
 * <p>The game thread flushes commands into it and calls {@link #launch}. From then until {@link #finish} returns, all
 * of it belongs to the one thread that takes the steps, usually a worker. Then the game thread publishes the results.
 * The prerequisites between the three physics tick functions keep those phases apart.
 */
public final class StepState {
    // The state that lasts from one frame to the next.

    final BackendSimulation backend;
    public final StepClock clock;
    public final HandleTable<SimulatedBody> bodies = new HandleTable<>();
    public final BodyMotionTable motion = new BodyMotionTable();
    public final SimulatedLinks links;
    public final TouchTracker touches = new TouchTracker();

    /** The gravity that the backend has. */
    public final Vector3f gravity = new Vector3f();

    final HandlePool<BodyId> bodyIds = new HandlePool<>(BodyId::new);
    final TriggerSweep triggerSweep;

    // These act before each step, in the order in which they were added, which is therefore state too.
    final Map<SimulatedBody, KinematicMove> kinematicMoves = new LinkedHashMap<>();
    final Map<SimulatedBody, AppliedForce> forces = new LinkedHashMap<>();
    final Map<SimulatedBody, Runnable> characters = new LinkedHashMap<>();

    // The rest means nothing between frames.

    public final transient StepRecorder recorder;
    private final transient List<FastMover> fastMovers = new ArrayList<>();
    private final transient BodyPose from = new BodyPose();
    private final transient Vector3f velocity = new Vector3f();
    private final transient Vector3f angularVelocity = new Vector3f();
    private transient boolean fastMoversFound;

    /** True from the launch until the steps are done. Queries read it without the lock. */
    private transient volatile boolean stepping;

    private transient int stepInFrame;

    /** Uses a simulation that is open and empty. A full buffer in the backend becomes a warning. */
    public StepState(BackendSimulation backend, StepClock clock, Consumer<String> warnings) {
        this.backend = backend;
        this.clock = clock;
        links = new SimulatedLinks(backend);
        recorder = new StepRecorder(this, warnings);
        triggerSweep = new TriggerSweep(this);
    }

    public Simulation simulation() {
        return backend.simulation();
    }

    // Commands, which the flush gives on the game thread.

    public void setGravity(Vector3fc value) {
        if (!gravity.equals(value, 0)) {
            simulation().setGravity(gravity.set(value));
        }
    }

    public SimulatedBody add(Body component, BodySpec spec, BodyPose pose) {
        BodyId id = addToBackend(spec, pose);
        SimulatedBody body = new SimulatedBody(component);
        body.setSpec(spec);
        body.enter(this, id);
        motion.add(id.index(), pose);
        bodies.put(id, body);
        triggerSweep.add(body);
        if (spec.motion() != Motion.STATIC) {
            motion.activate(id.index());
        }
        return body;
    }

    /** Adds a body from a save, whose handle is allocated and whose motion is in the table. */
    void addLoaded(SimulatedBody body, BodyId id) {
        body.enter(this, id);
        backend.structure().addBody(id, body.spec, motion.pose(body, from));
        bodies.put(id, body);
        triggerSweep.add(body);
    }

    /** A new list of the bodies, by index. */
    public List<SimulatedBody> listBodies() {
        List<SimulatedBody> all = new ArrayList<>();
        bodies.forEach(all::add);
        return all;
    }

    private BodyId addToBackend(BodySpec spec, BodyPose pose) {
        return bodyIds.allocate(free -> backend.structure().addBody(free, spec, pose));
    }

    /** Has a character's controller run before every step, until its body is removed. */
    public void addCharacter(SimulatedBody body, Runnable controller) {
        characters.put(body, controller);
    }

    /** Removes a body, whose joints and ignored pairs must be gone already. */
    public void remove(SimulatedBody body) {
        bodies.remove(body.id);
        kinematicMoves.remove(body);
        forces.remove(body);
        characters.remove(body);
        triggerSweep.remove(body);
        motion.remove(body.id.index());
        touches.endAll(body);
        backend.structure().removeBody(body.id);
        bodyIds.free(body.id);
    }

    /** Gives a body a spec that differs from its own only in the shape. */
    public void reshape(SimulatedBody body, BodySpec spec) {
        backend.structure().reshape(body.id, spec);
        body.spec = spec;
        triggerSweep.forgetShape(body);
    }

    /**
     * Gives a body any other spec, by taking it out of the backend and putting it in again, which every backend can do.
     * All that the SDK keeps beside it stays. Its joints and ignored pairs must be gone, and its velocities and the
     * watch on its contacts must be set again. If the backend refuses the spec, the body returns with its old one.
     */
    public void replace(SimulatedBody body, BodySpec spec) {
        BodyPose pose = motion.pose(body, from);
        Motion before = body.spec.motion();
        bodies.remove(body.id);
        triggerSweep.remove(body);
        touches.awaitConfirmation(body);
        backend.structure().removeBody(body.id);
        bodyIds.free(body.id);
        try {
            body.replaced(addToBackend(spec, pose), spec);
        } catch (RuntimeException e) {
            body.replaced(addToBackend(body.spec, pose), body.spec);
            throw e;
        } finally {
            bodies.put(body.id, body);
            triggerSweep.add(body);
        }
        if (spec.motion() != before) {
            kinematicMoves.remove(body);
            forces.remove(body);
            motion.stop(body.id.index());
        }
    }

    /** Has a body's touches reported from now on, including those that it has already. */
    public void watchContacts(SimulatedBody body) {
        if (!body.spec.isTrigger()) {
            simulation().watchContacts(body.id);
        }
        touches.repeatBeginnings(body);
    }

    /** Puts a body somewhere at once. */
    public void teleport(SimulatedBody body, BodyPose pose) {
        kinematicMoves.remove(body);
        motion.teleport(body.id.index(), pose);
        simulation().teleport(body.id, pose.position, pose.rotation);
    }

    /** Has a kinematic body move evenly to a pose over the coming frame. */
    public void setKinematicTarget(SimulatedBody body, BodyPose target) {
        KinematicMove move = kinematicMoves.get(body);
        if (move == null) {
            move = new KinematicMove(this, body);
            kinematicMoves.put(body, move);
        }
        move.setTarget(target);
        // Publishing must see it even in a frame without a step, or it would be drawn ahead of what rides on it.
        motion.activate(body.id.index());
    }

    public void setVelocity(SimulatedBody body, Vector3fc value) {
        simulation().setVelocity(body.id, value);
        motion.setVelocity(body.id.index(), value);
        motion.activate(body.id.index());
    }

    public void setAngularVelocity(SimulatedBody body, Vector3fc value) {
        simulation().setAngularVelocity(body.id, value);
        motion.setAngularVelocity(body.id.index(), value);
        motion.activate(body.id.index());
    }

    public void applyImpulse(SimulatedBody body, Vector3fc linear, Vector3fc angular) {
        simulation().applyImpulse(body.id, linear, angular);
        motion.addVelocity(body.id.index(), 1 / body.spec.mass(), linear);
        motion.activate(body.id.index());
    }

    /** Applies a force and a torque to a dynamic body through the coming frame. */
    public void applyForce(SimulatedBody body, Vector3fc force, Vector3fc torque) {
        AppliedForce applied = forces.get(body);
        if (applied == null) {
            applied = new AppliedForce(this, body);
            forces.put(body, applied);
        }
        applied.set(force, torque);
    }

    /** Makes the steps that the clock has planned due. The clock must not change until they are done. */
    public synchronized void launch() {
        stepping = true;
    }

    // Stepping, on whichever thread gets to it first.

    /** Takes the steps that are due, or waits for the thread that is taking them. */
    public void finish() {
        if (stepping) {
            takeStepsOnce();
        }
    }

    private synchronized void takeStepsOnce() {
        try {
            if (stepping) {
                takeSteps();
            }
        } finally {
            stepping = false;
        }
    }

    private void takeSteps() {
        for (stepInFrame = 0; stepInFrame < clock.steps(); stepInFrame++) {
            motion.nextStep();
            fastMoversFound = false;
            kinematicMoves.values().forEach(KinematicMove::beforeStep);
            forces.values().forEach(AppliedForce::beforeStep);
            // Characters come last, since they ride on kinematic bodies.
            characters.values().forEach(Runnable::run);
            simulation().step((float) clock.stepSeconds(), recorder);
            triggerSweep.afterStep(clock.stepSeconds());
            links.breakOverloadedJoints(motion);
            touches.endUnconfirmed();
            touches.commitEvents();
        }
        // Even an empty map would allocate an iterator.
        if (!kinematicMoves.isEmpty()) {
            kinematicMoves.values().removeIf(KinematicMove::endFrame);
        }
        if (!forces.isEmpty()) {
            forces.values().removeIf(AppliedForce::endFrame);
        }
    }

    /** Which of the frame's steps is about to be taken, from 0. */
    public int stepInFrame() {
        return stepInFrame;
    }

    /** Has a kinematic body go to a pose in the step that is about to be taken. */
    public void moveKinematic(SimulatedBody body, BodyPose to) {
        motion.pose(body, from).velocitiesTo(to, (float) clock.stepSeconds(), velocity, angularVelocity);
        simulation().moveKinematic(body.id, to.position, to.rotation);
        recorder.moved(body.id, to.position, to.rotation, velocity, angularVelocity);
    }

    /** The solid kinematic bodies that go far in this step. They are found once, when the first character asks. */
    public List<FastMover> fastMovers() {
        if (!fastMoversFound) {
            fastMoversFound = true;
            fastMovers.clear();
            kinematicMoves.values().forEach(move -> move.addIfFast(fastMovers, from));
        }
        return fastMovers;
    }

    /** Lists what acts on bodies from step to step. Each body lists its own motion and touches. */
    public void visitState(StateVisitor visitor) {
        for (KinematicMove move : kinematicMoves.values()) {
            move.visitState(visitor);
        }
        for (Map.Entry<SimulatedBody, AppliedForce> force : forces.entrySet()) {
            visitor.enter(force.getKey());
            force.getValue().visitState(visitor);
            visitor.leave();
        }
    }

    /** Waits for any steps that are being taken, and closes the simulation. */
    public synchronized void close() {
        stepping = false;
        backend.close();
    }
}
