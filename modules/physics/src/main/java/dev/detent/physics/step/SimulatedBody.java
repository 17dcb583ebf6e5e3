package dev.detent.physics.step;

import dev.detent.physics.Body;
import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import dev.detent.tick.api.state.StateReference;
import dev.detent.tick.api.state.StateVisitor;

/** A body's identity inside the simulation, and the key to its entries in {@link StepState}. */
public final class SimulatedBody implements StateReference {
    /** Only {@link StepState#replace} changes it, and keeps its index. */
    public BodyId id;

    /** What gameplay holds. The step must not call it, since gameplay may be using it. */
    public final Body component;

    /** Its actor's name, by which events and equally near hits are sorted. */
    public final String name;

    BodySpec spec;

    private final StepState state;

    // Copies, which save the digest two cache misses for each body.
    private final int index;
    private boolean dynamic;

    SimulatedBody(StepState state, BodyId id, Body component, BodySpec spec) {
        this.state = state;
        this.id = id;
        index = id.index();
        dynamic = spec.motion() == Motion.DYNAMIC;
        this.component = component;
        this.spec = spec;
        name = component.actor().name();
    }

    /** Notes that the backend has it anew. */
    void replaced(BodyId newId, BodySpec newSpec) {
        id = newId;
        spec = newSpec;
        dynamic = spec.motion() == Motion.DYNAMIC;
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
        visitor.order("handle", index);
        // A dynamic body's pose is its actor's.
        if (!dynamic) {
            state.motion.visitPose(index, visitor);
        }
        state.motion.visitVelocities(index, visitor);
        if (withTouches) {
            state.touches.visitState(this, visitor);
        }
    }
}
