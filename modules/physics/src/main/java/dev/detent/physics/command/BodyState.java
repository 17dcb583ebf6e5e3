package dev.detent.physics.command;

import dev.detent.physics.Body;
import dev.detent.physics.BodySpec;
import dev.detent.physics.CharacterBody;
import dev.detent.physics.Motion;
import dev.detent.physics.published.ContactListeners;
import dev.detent.physics.published.KinematicDrawnPose;
import dev.detent.physics.published.PublishedBodies.ActorFollower;
import dev.detent.physics.published.PublishedPose;
import dev.detent.physics.step.SimulatedBody;
import dev.detent.physics.step.StepState;
import dev.detent.physics.validation.BodyErrors;
import dev.detent.plugin.Location;
import dev.detent.tick.api.state.StateReference;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.api.state.Stateful;
import dev.detent.world.Actor;
import dev.detent.world.ComponentContext;
import dev.detent.world.pose.MoveGuard;
import dev.detent.world.pose.NestedPose;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * All the state of one body, and the code that hands its commands to the step. {@link BodyComponent} adds the API.
 *
 * <p><b>The problem.</b> The step runs on a worker while gameplay goes on reading, pushing, spawning and destroying
 * bodies on the game thread. A lock would stall one of the two, and the results would depend on which came first.
 *
 * <p><b>The choice.</b> The state is split in three, and gameplay never touches the part that the step uses. So a
 * velocity has three forms: the one that gameplay has asked for, the one that the step works on, and the one that the
 * last step ended with. A <i>flush</i> hands the waiting commands to the step, and <i>publishing</i> copies the
 * results out of it.
 *
 * <pre>
 * Part        Written by                              Read by
 * commands    gameplay, at any time                   the flush in START_PHYSICS, which clears them
 * step        the flush, the step, publishing         the same three, which take turns
 * published   publishing in END_PHYSICS, the flush    gameplay, at any time
 * </pre>
 *
 * Everything but the step runs on the game thread, and the step runs only between the flush and publishing, so nothing
 * needs a lock. Spawns, removals, teleports and new shapes are also flushed at the start and the end of a frame, for
 * queries.
 *
 * <p>A character adds to this state in {@link CharacterComponent}. A joint's state is in {@link BodyJoint}, and the
 * state that belongs to no single body is listed in {@code PhysicsWorld}.
 */
abstract class BodyState implements Body, MoveGuard, Stateful, StateReference {
    // ---- Fixed when the body is made ----

    final CommandQueue queue;
    final Actor actor;

    /** Where a scene declares it, for errors. */
    final Location origin;

    /** The spec that its factory gave it. */
    final BodySpec madeFrom;

    // ---- Commands that wait for the next flush ----

    // Whether it is in the queue's list of bodies with commands, and in its list of those with a new placement.
    boolean queued;
    boolean placementQueued;

    /** Whether it was removed from a living actor. It then leaves the simulation as if that were destroyed. */
    boolean removed;

    /** As gameplay last set it. Volatile, since any thread may ask for it. */
    volatile BodySpec spec;

    boolean dynamic;

    // Whether gameplay has changed the spec since the last flush, and whether it ever has.
    boolean specPending;
    boolean specChanged;

    // The actor's scale, and the spec with its shape scaled by that.
    final Vector3f scale = new Vector3f();
    BodySpec scaledSpec;

    /** Whether the backend has refused a change, so that the scaled shape may be that of an earlier scale. */
    boolean shapeRefused;

    /**
     * Whether a move of the actor is instant; otherwise a kinematic body travels to the new pose. The move itself
     * waits in {@link #publishedPose}, as an override.
     */
    boolean teleported;

    // Gameplay reads these instead of the published ones while their flags are set, or the body is not simulated.
    final Vector3f velocity = new Vector3f();
    final Vector3f angularVelocity = new Vector3f();
    boolean velocitySet;
    boolean angularVelocitySet;

    /** Both are null until they are first needed. */
    @Nullable
    PendingForces impulses;

    @Nullable
    PendingForces forces;

    /** Set for good once it has had a contact listener. */
    boolean contactsWanted;

    /** Its joints and ignored pairs, which are flushed by themselves. */
    Set<BodyLink> links = Set.of();

    // ---- The state of the step ----

    /**
     * Its handle and the spec that the backend has. Null until the first flush, while its level is hidden, and after
     * its removal. It is the key to the rest, which {@link StepState} keeps in tables:
     *
     * <pre>
     * BodyMotionTable   its pose, previous pose and velocities, the last step that moved it, whether it is active
     * KinematicMove     the start and target of an unfinished move
     * AppliedForce      the impulse that its force still owes to the next step
     * TouchTracker      its touches, who reported each and who has heard of it, and the unpublished events
     * TriggerSweep      the triggers that it crossed in the last step
     * SimulatedLinks    the bodies that it passes through
     * the backend       its own pose and velocities, its sleep timer, and the solver's cached contacts
     * </pre>
     */
    @Nullable
    SimulatedBody simulated;

    // ---- Published state ----

    // Its velocities and sleep flag are in the flat arrays of PublishedBodies, at its handle's index.

    /** The actor's pose as physics last read or wrote it, and which parts of that gameplay has overridden since. */
    final PublishedPose publishedPose;

    /** The listeners that were added, those that have thrown, and whether the backend reports its contacts yet. */
    final ContactListeners listeners;

    // ---- Not state: what the checks of one move pass on to actorMoved ----

    private transient boolean ancestorsChecked;
    private transient boolean newAncestors;

    BodyState(CommandQueue queue, ComponentContext context, BodySpec spec, Location origin) {
        this.queue = queue;
        this.spec = spec;
        this.origin = origin;
        madeFrom = spec;
        dynamic = spec.motion() == Motion.DYNAMIC;
        actor = context.actor();
        if (actor.findComponent(Body.class).isPresent()) {
            throw BodyErrors.secondBody(
                    actor.name(),
                    origin,
                    isCharacter() || actor.findComponent(CharacterBody.class).isPresent());
        }
        publishedPose = new PublishedPose(actor, queue.scratch, isCharacter());
        try {
            publishedPose.readActor(queue.isLoading());
            scaledSpec = specScaledBy(actor.scale(scale));
        } catch (IllegalArgumentException e) {
            throw BodyErrors.cannotMake(actor.name(), origin, String.valueOf(e.getMessage()));
        }
        listeners = new ContactListeners(actor, queue.errors);
        if (dynamic) {
            velocity.set(spec.velocity());
            angularVelocity.set(spec.angularVelocity());
        }
        context.onMoved(this::actorMoved);
        ((NestedPose) actor).guardMoves(this);
        publishedPose.onFirstShear(() -> queue.errors.warnOfShear(actor, origin));
    }

    /** Makes a body from a save that had been removed, or whose actor had been destroyed. */
    BodyState(CommandQueue queue, Actor actor, BodySpec spec) {
        this.queue = queue;
        this.actor = actor;
        this.spec = spec;
        origin = Location.nowhere();
        madeFrom = spec;
        scaledSpec = spec;
        publishedPose = new PublishedPose(actor, queue.scratch, isCharacter());
        listeners = new ContactListeners(actor, queue.errors);
        removed = actor.isAlive();
        listeners.bodyRemoved = removed;
        publishedPose.release();
    }

    /** As {@link #isAlive}, without the check of the caller. */
    final boolean exists() {
        return !removed && actor.isAlive();
    }

    /** Called when the body is removed, or its actor destroyed. */
    final void stop() {
        if (actor.isAlive()) {
            removed = true;
            listeners.bodyRemoved = true;
            publishedPose.release();
            ((NestedPose) actor).guardMoves(null);
        }
    }

    /** If it is dynamic, the nearest ancestor whose body is dynamic too. That is never allowed. */
    final Optional<Actor> dynamicAncestor() {
        return dynamic ? nearestDynamicAbove() : Optional.empty();
    }

    final Optional<Actor> nearestDynamicAbove() {
        Optional<Actor> above = actor.parent();
        while (above.isPresent()
                && above.get()
                        .findComponent(BodyState.class)
                        .filter(body -> body.dynamic)
                        .isEmpty()) {
            above = above.get().parent();
        }
        return above;
    }

    final String describe() {
        return BodyErrors.describe(actor.name());
    }

    final Vector3f currentVelocity(Vector3f dest) {
        return velocitySet || simulated == null ? dest.set(velocity) : queue.published.velocity(simulated, dest);
    }

    final Vector3f currentAngularVelocity(Vector3f dest) {
        return angularVelocitySet || simulated == null
                ? dest.set(angularVelocity)
                : queue.published.angularVelocity(simulated, dest);
    }

    /** Leaves the simulation if the body is gone or its level is hidden, and returns whether that is so. */
    final boolean leaveIfAbsent(StepState state) {
        if (exists() && actor.level().isVisible()) {
            return false;
        }
        removeLinks(state);
        if (simulated != null) {
            SimulatedBody body = simulated;
            forgetSimulation();
            queue.published.remove(body);
            state.remove(body);
        }
        return true;
    }

    /** It keeps its velocities, with which it returns from a hidden level. */
    final void forgetSimulation() {
        currentVelocity(velocity);
        currentAngularVelocity(angularVelocity);
        simulated = null;
    }

    /** Enters the simulation, or hands over a teleport and a new spec. If the backend refuses, nothing changes. */
    final void flushPlacement(StepState state) {
        try {
            if (simulated == null) {
                simulated = state.add(this, scaledSpec, publishedPose.bodyPose());
                entered(state, simulated);
                return;
            }
            if (specPending) {
                replace(state, simulated);
            }
            if (publishedPose.isOverridden() && (teleported || isCharacter() || spec.motion() != Motion.KINEMATIC)) {
                state.teleport(simulated, publishedPose.bodyPose());
                clearMove();
            }
            if (simulated.spec() != scaledSpec) {
                state.reshape(simulated, scaledSpec);
            }
        } catch (RuntimeException e) {
            if (simulated != null) {
                shapeRefused = true;
                scaledSpec = simulated.spec();
                spec = scaledSpec.withShape(spec.shape());
                dynamic = spec.motion() == Motion.DYNAMIC;
            }
            queue.errors.throwLater(actor, null, "The physics backend refused " + describe(), e);
        }
    }

    /** Takes a spec that differs from its own in anything but the shape. */
    final void changeSpec(BodySpec next) {
        if (next.motion() != spec.motion()) {
            // A move that was instant when it was made must not become a kinematic body's sweep.
            teleported |= spec.motion() != Motion.KINEMATIC && publishedPose.isOverridden();
            dynamic = next.motion() == Motion.DYNAMIC;
            if (dynamic) {
                currentVelocity(velocity);
                currentAngularVelocity(angularVelocity);
            } else {
                velocity.zero();
                angularVelocity.zero();
                impulses = null;
                forces = null;
            }
            velocitySet = true;
            angularVelocitySet = true;
        }
        spec = next;
        scaledSpec = next.withShape(scaledSpec.shape());
        specPending = true;
        specChanged = true;
        queue.addPlacement(this);
    }

    /** Hands over a changed spec. Its links, its velocities and the watch on its contacts follow in the next flush. */
    private void replace(StepState state, SimulatedBody body) {
        specPending = false;
        Motion before = body.spec().motion();
        currentVelocity(velocity);
        currentAngularVelocity(angularVelocity);
        removeLinks(state);
        links.forEach(queue::addLink);
        try {
            state.replace(body, scaledSpec);
        } finally {
            listeners.watched = false;
            velocitySet = body.spec().motion() == Motion.DYNAMIC;
            angularVelocitySet = velocitySet;
        }
        if (spec.motion() != before) {
            publishedPose.stopDrawing();
            queue.published.add(body, follower(), state.motion);
            if (before == Motion.KINEMATIC) {
                // It may still have been on its way to its actor.
                publishedPose.overrideAll();
            }
        }
    }

    private void removeLinks(StepState state) {
        if (!links.isEmpty()) {
            links.stream().sorted(BodyLink.BY_ACTOR_NAMES).toList().forEach(link -> link.leave(state.links));
        }
    }

    /** Called when it has entered the simulation, for the first time or from a hidden level. */
    void entered(StepState state, SimulatedBody body) {
        queue.published.add(body, follower(), state.motion);
        clearMove();
        specPending = false;
        listeners.watched = false;
        links.forEach(queue::addLink);
        velocitySet = dynamic;
        angularVelocitySet = dynamic;
    }

    /** What moves or draws the actor after each step; null for a static body. */
    @Nullable
    ActorFollower follower() {
        if (spec.motion() == Motion.KINEMATIC) {
            return new KinematicDrawnPose(actor, publishedPose);
        }
        return dynamic ? publishedPose : null;
    }

    /** Hands over the commands that {@link #flushPlacement} has left. */
    void flushCommands(StepState state, SimulatedBody body) {
        if (publishedPose.isOverridden()) {
            state.setKinematicTarget(body, publishedPose.bodyPose());
            clearMove();
        }
        if (contactsWanted && !listeners.watched) {
            listeners.watched = true;
            state.watchContacts(body);
        }
        if (!dynamic) {
            return;
        }
        if (velocitySet) {
            state.setVelocity(body, velocity);
        }
        if (angularVelocitySet) {
            state.setAngularVelocity(body, angularVelocity);
        }
        if (velocitySet || angularVelocitySet || (impulses != null && !impulses.isEmpty())) {
            // This comes before the impulse, whose effect gameplay must not see until the step is done.
            queue.published.wake(body, state.motion);
            velocitySet = false;
            angularVelocitySet = false;
        }
        if (impulses != null && !impulses.isEmpty()) {
            state.applyImpulse(body, impulses.linearSum(), impulses.angularSum());
            impulses.clear();
        }
        if (forces != null && !forces.isEmpty()) {
            state.applyForce(body, forces.linearSum(), forces.angularSum());
            forces.clear();
        }
    }

    final boolean isCharacter() {
        return this instanceof CharacterBody;
    }

    private void clearMove() {
        publishedPose.clearOverride();
        teleported = false;
    }

    @Override
    public void checkAncestors() {
        Optional<Actor> above = dynamicAncestor();
        if (above.isPresent()) {
            throw BodyErrors.cannotAttach(actor.name(), above.get().name());
        }
        ancestorsChecked = true;
    }

    /** Refuses a move that the body could not follow. The actor then undoes it, without {@link #actorMoved}. */
    @Override
    public void checkMove() {
        newAncestors = ancestorsChecked;
        ancestorsChecked = false;
        try {
            publishedPose.checkMove();
            Vector3f newScale = actor.scale(queue.scratch.position);
            if (isNewScale(newScale)) {
                specScaledBy(newScale);
            }
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("Cannot move " + describe() + ": " + e.getMessage() + ".", e);
        }
    }

    @Override
    public void teleported() {
        teleported = publishedPose.isOverridden();
    }

    @Override
    public String stateName() {
        return ((StateReference) actor).stateName() + "/body";
    }

    @Override
    public int stateNameHash() {
        return StateReference.extendHash(((StateReference) actor).stateNameHash(), "/body");
    }

    @Override
    public void visitState(StateVisitor visitor) {
        visitor.number("mass", spec.mass());
        if (specChanged) {
            visitor.value("motion", spec.motion());
            visitor.number("friction", spec.friction());
            visitor.number("layer", spec.layer());
            visitor.flag("specPending", specPending);
        }
        if (simulated != null) {
            simulated.visitState(visitor, contactsWanted);
        }
        if (queued || simulated == null || velocitySet) {
            visitCommands(visitor);
        }
        if (!links.isEmpty()) {
            links.forEach(link -> link.visitStateIfFirst(this, visitor));
        }
        if (contactsWanted) {
            listeners.visitState(visitor);
        }
    }

    private void visitCommands(StateVisitor visitor) {
        publishedPose.visitState(visitor);
        if (teleported) {
            visitor.flag("teleported", true);
        }
        if (velocitySet || simulated == null) {
            visitor.value("velocitySet", velocity);
        }
        if (angularVelocitySet || simulated == null) {
            visitor.value("angularVelocitySet", angularVelocity);
        }
        if (impulses != null && !impulses.isEmpty()) {
            visitor.value("impulse", impulses.linearSum());
            visitor.value("angularImpulse", impulses.angularSum());
        }
        if (forces != null && !forces.isEmpty()) {
            visitor.value("force", forces.linearSum());
            visitor.value("torque", forces.angularSum());
        }
    }

    private void actorMoved() {
        queue.addPlacement(this);
        if (publishedPose.actorMoved(newAncestors) && (isCharacter() || spec.motion() != Motion.KINEMATIC)) {
            ((NestedPose) actor).snap();
        }
        Vector3f newScale = actor.scale(queue.scratch.position);
        if (isNewScale(newScale)) {
            scaledSpec = specScaledBy(newScale);
            scale.set(newScale);
            shapeRefused = false;
        }
    }

    /** Under an unevenly scaled parent, every turn changes the scale's last bits, which is not worth a new shape. */
    private boolean isNewScale(Vector3fc now) {
        return !now.equals(scale, 0)
                && !(Vector3f.length(now.x() / scale.x - 1, now.y() / scale.y - 1, now.z() / scale.z - 1) < 1e-5f);
    }

    final BodySpec specScaledBy(Vector3fc factor) {
        try {
            return factor.equals(1, 1, 1) ? spec : spec.withShape(queue.scaled(spec.shape(), factor));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("with the actor's scale, " + e.getMessage(), e);
        }
    }
}
