package dev.detent.physics.step;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.Body;
import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import dev.detent.tick.api.state.StateReference;
import dev.detent.tick.api.state.StateVisitor;
import org.jspecify.annotations.Nullable;

/** A body's identity inside the simulation, and the key to its entries in {@link StepState}. */
public final class SimulatedBody implements StateReference {
    private static final BodyId NO_ID = new BodyId(-1, 0);

    /** Only {@link StepState#replace} changes it, and keeps its index. */
    public BodyId id;

    /** What gameplay holds. The step must not call it, since gameplay may be using it. */
    public final Body component;

    /** Its actor's name, by which events and equally near hits are sorted. */
    public final String name;

    BodySpec spec;

    /** Null if it had left the simulation before a save, and is held only by an event, a hit or the like. */
    private @Nullable StepState state;

    // Copies, which save the digest two cache misses for each body.
    private int index;
    private boolean dynamic;

    /** Makes one that has not entered a simulation yet. */
    public SimulatedBody(Body component) {
        this.component = component;
        id = NO_ID;
        spec = component.spec();
        name = component.actor().name();
    }

    void enter(StepState simulation, BodyId handle) {
        state = simulation;
        id = handle;
        index = handle.index();
    }

    public boolean hasEntered() {
        return state != null;
    }

    /** Notes the spec that the backend has, or is about to be given. */
    public void setSpec(BodySpec next) {
        spec = next;
        dynamic = next.motion() == Motion.DYNAMIC;
    }

    /** Notes that the backend has it anew. */
    void replaced(BodyId newId, BodySpec newSpec) {
        id = newId;
        setSpec(newSpec);
    }

    /** Its spec, with the scaled shape. */
    public BodySpec spec() {
        return spec;
    }

    @Override
    public String stateName() {
        return name;
    }

    /** Lists its motion as the simulation last reported it and, if the game listens for them, its touches. */
    public void visitState(StateVisitor visitor, boolean withTouches) {
        StepState step = requireNonNull(state);
        visitor.order("handle", index);
        // A dynamic body's pose is its actor's.
        if (!dynamic) {
            step.motion.visitPose(index, visitor);
        }
        step.motion.visitVelocities(index, visitor);
        if (withTouches) {
            step.touches.visitState(this, visitor);
        }
    }
}
